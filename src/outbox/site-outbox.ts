import type { Lead } from '#domain/lead.ts';
import { href, paths } from '#domain/paths.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { deliver, type Delivery } from './delivery.ts';
import { chooseDestination } from './destinations.ts';
import { deviceStore } from './device-store.ts';
import { createOutbox } from './outbox.ts';

const inboxUrl = href(paths.inbox);
const hubspot = import.meta.env.HUBSPOT;
const webhook = import.meta.env.WEBHOOK;
const siteUrl = import.meta.env.SITE_URL;
const destination = chooseDestination({ siteUrl, inboxUrl, hubspot, webhook });
/** Only our own inbox knows a lead by its id. */
const dropsRepeats = !hubspot && !webhook;

const signalTimeLimit = 3000;

/** No cache answers for the inbox's address, so any answer, even a 404, proves a signal. */
const hasSignal = (): Promise<boolean> =>
  withTimeLimit(signalTimeLimit, fetch(inboxUrl, { method: 'HEAD', cache: 'no-store' })).then(
    () => true,
    () => false,
  );

/**
 * A request to a third party fails alike with no signal and with an answer that CORS hides. If our
 * own host is out of reach too, it was the signal, and the attempt does not count as a copy.
 */
async function send(lead: Lead): Promise<Delivery> {
  const delivery = await deliver(lead, destination);
  const isInDoubt = !dropsRepeats && delivery.result === 'later' && delivery.mayHaveArrived;
  return isInDoubt && !(await hasSignal()) ? { result: 'later' } : delivery;
}

/** The outbox of this site's settings, for the page and the service worker. */
export const outbox = createOutbox({
  store: deviceStore,
  destination: { send, dropsRepeats, isInReach: () => navigator.onLine },
  clock: Date,
});
