import { href, paths } from '#domain/paths.ts';
import { deliver } from './delivery.ts';
import { chooseDestination } from './destinations.ts';
import { deviceStore } from './device-store.ts';
import { createOutbox } from './outbox.ts';

const destination = chooseDestination({
  siteUrl: import.meta.env.SITE_URL,
  inboxUrl: href(paths.inbox),
  hubspot: import.meta.env.HUBSPOT,
  webhook: import.meta.env.WEBHOOK,
});

/** The outbox of this site's settings, for the page and the service worker. */
export const outbox = createOutbox({
  store: deviceStore,
  destination: { send: (lead) => deliver(lead, destination), isInReach: () => navigator.onLine },
  clock: Date,
});
