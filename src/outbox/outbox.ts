import type { Lead } from '#domain/lead.ts';
import type { Delivery, Refusal } from './delivery.ts';
import type { Entry } from './entry.ts';

export type Outcome = { status: 'sent' | 'queued' | 'failed' } | ({ status: 'refused' } & Refusal);

export interface Attempt {
  id: string;
  outcome: Outcome;
  /** False for an attempt that the visitor asked for, and is waiting on. */
  isRetry: boolean;
}

/** Shared by every tab and the service worker. */
export interface OutboxStore {
  read(): Promise<Entry[]>;
  /** False when the device would not store it. */
  save(entry: Entry): Promise<boolean>;
  remove(id: string): Promise<unknown>;
  withLock<Result>(id: string, work: () => Promise<Result>): Promise<Result>;
  announce(attempt: Attempt): void;
  onAttempt(listener: (attempt: Attempt) => void): void;
}

interface OutboxParts {
  store: OutboxStore;
  destination: { send(lead: Lead): Promise<Delivery>; isInReach(): boolean };
  clock: { now(): number };
}

export interface Outbox {
  /** Stores a lead, then sends it. `onStored` is the moment to arrange for the tab being closed. */
  submit(lead: Lead, onStored: () => void): Promise<Outcome>;
  /** Tries the chosen entries, or else those that are due, and returns what is left. */
  sendStored(isChosen?: (entry: Entry) => boolean): Promise<Entry[]>;
  discard(id: string): Promise<unknown>;
}

const firstBackoff = 2000;
const longestBackoff = 300_000;

function outcomeOf({ status, refusal }: Entry): Outcome {
  if (refusal) return { status: 'refused', ...refusal };
  return { status: status === 'waiting' ? 'queued' : 'failed' };
}

export function createOutbox({ store, destination, clock }: OutboxParts): Outbox {
  // An entry may also be gone because it was discarded, so only an attempt proves a delivery.
  const delivered = new Set<string>();
  store.onAttempt(({ id, outcome }) => outcome.status === 'sent' && delivered.add(id));

  const isDue = ({ status, retryAt }: Entry): boolean =>
    status === 'waiting' && retryAt <= clock.now();

  function afterFailure(entry: Entry, delivery: Exclude<Delivery, { result: 'accepted' }>): Entry {
    if (delivery.result === 'undeliverable') return { ...entry, status: 'undeliverable' };
    if (delivery.result === 'refused') {
      const { field, code, message } = delivery;
      return { ...entry, status: 'refused', refusal: { field, code, message } };
    }
    // Having no signal is no sign that the destination is failing.
    if (!destination.isInReach()) return entry;
    const backoff = Math.max(firstBackoff * 2 ** entry.failures, delivery.retryAfter ?? 0);
    const retryAt = clock.now() + Math.min(backoff, longestBackoff);
    return { ...entry, failures: entry.failures + 1, retryAt };
  }

  async function attempt(entry: Entry, isRetry: boolean): Promise<Outcome> {
    const { id } = entry.lead;
    const delivery = await destination.send(entry.lead);
    const left = delivery.result === 'accepted' ? undefined : afterFailure(entry, delivery);
    const outcome: Outcome = left ? outcomeOf(left) : { status: 'sent' };
    // The write starts first, so that listeners read its result.
    const writing = left ? store.save(left) : store.remove(id);
    store.announce({ id, outcome, isRetry });
    await writing;
    return outcome;
  }

  return {
    submit: (lead, onStored) =>
      store.withLock(lead.id, async () => {
        if (delivered.has(lead.id)) return { status: 'sent' };
        const entry: Entry = { version: 1, lead, status: 'waiting', failures: 0, retryAt: 0 };
        if (!(await store.save(entry)))
          return attempt({ ...entry, status: 'undeliverable' }, false);
        onStored();
        return attempt(entry, false);
      }),

    async sendStored(isChosen = isDue) {
      for (const { lead } of (await store.read()).filter(isChosen)) {
        await store.withLock(lead.id, async () => {
          // Another sender may have dealt with it while we waited for the lock.
          const entry = (await store.read()).find((stored) => stored.lead.id === lead.id);
          if (entry && isChosen(entry)) await attempt(entry, true);
        });
      }
      return store.read();
    },

    // An attempt under way would put the entry back, so this waits for the lock.
    discard: (id) => store.withLock(id, () => store.remove(id)),
  };
}
