import type { Lead } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import type { BrowserSettings } from '#domain/site.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { databasesOf } from './databases.ts';
import { deliver, type Delivery, type Destination } from './delivery.ts';
import { deviceTables } from './device-store.ts';
import { createOutbox, type Outbox } from './outbox.ts';
import { createSharedLock, type SharedLock } from './shared-lock.ts';

const signalTimeLimit = 3000;

/** No cache answers for the inbox's address, so any answer, even a 404, proves a signal. */
const hasSignal = (root: string): Promise<boolean> =>
  withTimeLimit(
    signalTimeLimit,
    fetch(root + paths.inbox, { method: 'HEAD', cache: 'no-store' }),
  ).then(
    () => true,
    () => false,
  );

export interface SiteOutbox extends Outbox, Pick<SharedLock, 'onChange'> {
  syncTag: string;
}

/** A site's outbox on this device, for the page and the service worker. */
export function openOutbox(
  { root, hubspot, webhook }: BrowserSettings,
  loadDestination: () => Promise<Destination>,
): SiteOutbox {
  // Only our own inbox knows a lead by its id.
  const dropsRepeats = !hubspot && !webhook;

  /**
   * A request to a third party fails alike with no signal and with an answer that CORS hides. If our
   * own host is out of reach too, it was the signal, and the attempt does not count as a copy.
   */
  async function send(lead: Lead): Promise<Delivery> {
    const destination = await loadDestination().catch(() => undefined);
    if (!destination) return { result: 'later' };
    const delivery = await deliver(lead, destination);
    const isInDoubt = !dropsRepeats && delivery.result === 'later' && delivery.mayHaveArrived;
    return isInDoubt && !(await hasSignal(root)) ? { result: 'later' } : delivery;
  }

  const databases = databasesOf(root);
  const { withLock, onChange } = createSharedLock(databases.name);
  const outbox = createOutbox({
    store: { ...deviceTables(databases), withLock },
    destination: { send, dropsRepeats, isInReach: () => navigator.onLine },
    clock: Date,
  });
  return { ...outbox, onChange, syncTag: databases.name };
}
