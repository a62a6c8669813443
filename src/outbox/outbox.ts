import type { Lead } from '#domain/lead.ts';
import { entryFor, fingerprint, pendingEntries, type Contents } from './contents.ts';
import type { Delivery } from './delivery.ts';
import type { Entry, Receipt } from './entry.ts';
import { afterFailure, timeUntilDue } from './retries.ts';

export interface Table<Row> {
  read(): Promise<Row[]>;
  /** Null removes the row. */
  write(key: string, row: Row | null): Promise<void>;
}

export interface OutboxParts {
  /** Shared by every tab and the service worker. */
  store: {
    entries: Table<Entry>;
    receipts: Table<Receipt>;
    /** Runs one piece of work at a time, and then tells the others to read again. */
    withLock(work: () => Promise<void>): Promise<void>;
  };
  destination: {
    send(lead: Lead): Promise<Delivery>;
    isInReach(): boolean;
    dropsRepeats: boolean;
  };
  clock: { now(): number };
}

export interface Outbox {
  read(): Promise<Contents>;
  /** Stores an entry and tries it now, for a visitor who is waiting to hear. */
  submit(entry: Entry, onStored?: () => void): Promise<void>;
  /** Tries the chosen entries, or else those that are due. */
  sendStored(choose?: (entry: Entry, now: number) => boolean): Promise<void>;
  discard(id: string): Promise<void>;
  markAnnounced(receipt: Receipt): Promise<void>;
}

export function createOutbox({ store, destination, clock }: OutboxParts): Outbox {
  async function readStore(): Promise<Contents> {
    // A receipt is written before its entry is removed, so in this order one of them is found.
    return { entries: await store.entries.read(), receipts: await store.receipts.read() };
  }

  async function read(): Promise<Contents> {
    const stored = await readStore();
    return { ...stored, entries: pendingEntries(stored) };
  }

  /** Every change starts from a fresh reading, as another sender may have held the lock before. */
  const change = (work: (pending: Entry[]) => Promise<void> | undefined): Promise<void> =>
    store.withLock(async () => {
      const stored = await readStore();
      const pending = pendingEntries(stored);
      for (const entry of stored.entries) {
        if (!pending.includes(entry)) await store.entries.write(entry.lead.id, null);
      }
      await work(pending);
    });

  async function attempt(entry: Entry, isAnnounced: boolean): Promise<void> {
    const { lead } = entry;
    const delivery = await destination.send(lead);
    const now = clock.now();
    if (delivery.result === 'accepted') {
      // The clock may have been set back since the lead was written.
      const sentAt = Math.max(now, Date.parse(lead.submittedAt));
      const key = fingerprint(lead);
      await store.receipts.write(key, { version: 1, fingerprint: key, sentAt, isAnnounced });
      return store.entries.write(lead.id, null);
    }
    // Having no signal is no sign that the destination is failing.
    if (delivery.result === 'later' && !destination.isInReach()) return;
    const { dropsRepeats } = destination;
    return store.entries.write(lead.id, afterFailure(entry, delivery, { now, dropsRepeats }));
  }

  return {
    read,

    async submit(entry, onStored) {
      // A stored entry knows of earlier attempts, which may have arrived.
      const { entries } = await readStore();
      if (!entries.some(({ lead }) => lead.id === entry.lead.id)) {
        await store.entries.write(entry.lead.id, entry);
      }
      onStored?.();
      await change((pending) => {
        const stored = entryFor(pending, entry.lead);
        return stored && attempt(stored, true);
      });
    },

    async sendStored(choose = (entry, now) => timeUntilDue(entry, now) === 0) {
      const isChosen = (entry: Entry): boolean => choose(entry, clock.now());
      const { entries } = await readStore();
      for (const { lead } of entries.filter(isChosen)) {
        await change((pending) => {
          const stored = pending.find((entry) => entry.lead.id === lead.id && isChosen(entry));
          return stored && attempt(stored, false);
        });
      }
    },

    discard: (id) => change(() => store.entries.write(id, null)),

    markAnnounced: (receipt) =>
      store.receipts.write(receipt.fingerprint, { ...receipt, isAnnounced: true }),
  };
}
