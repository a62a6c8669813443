import { site } from '#ui/document-data.ts';
import { loadCode } from '#features/loading/load-code.ts';
import type { Destination } from '#outbox/delivery.ts';
import { plainDestination } from '#outbox/destinations.ts';
import { openOutbox } from '#outbox/site-outbox.ts';

export async function loadDestination(): Promise<Destination> {
  if (!site.hubspot) return plainDestination(site.root, site.webhook);
  const { hubspotDestination } = await loadCode(import('#outbox/hubspot.ts'));
  return hubspotDestination(site.hubspot, site.url);
}

export const outbox = openOutbox(site, loadDestination);
