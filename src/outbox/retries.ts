import type { Delivery } from './delivery.ts';
import type { Entry } from './entry.ts';

const firstBackoff = 2000;
const longestBackoff = 300_000;

/** How many unconfirmed attempts a destination gets if it would keep each as a separate lead. */
const copies = { inARow: 3, inAll: 5 };

export function afterFailure(
  entry: Entry,
  delivery: Exclude<Delivery, { result: 'accepted' }>,
  { now, dropsRepeats }: { now: number; dropsRepeats: boolean },
): Entry {
  if (delivery.result === 'refused') {
    const { field, code, message } = delivery;
    return { ...entry, status: 'refused', refusal: { field, code, message } };
  }
  const unconfirmed = (entry.unconfirmed ?? 0) + (delivery.mayHaveArrived ? 1 : 0);
  const tried = { ...entry, unconfirmed, refusal: undefined };
  const sentCopies = dropsRepeats ? 0 : unconfirmed;
  if (sentCopies >= copies.inAll) return { ...tried, status: 'abandoned' };
  if (sentCopies >= copies.inARow || delivery.result === 'undeliverable') {
    return { ...tried, status: 'undeliverable' };
  }
  const backoff = Math.max(firstBackoff * 2 ** entry.failures, delivery.retryAfter ?? 0);
  return {
    ...tried,
    status: 'waiting',
    failures: entry.failures + 1,
    triedAt: now,
    retryAt: now + Math.min(backoff, longestBackoff),
  };
}

/** Milliseconds until an entry's next attempt, or Infinity if time alone will not bring one. */
export function timeUntilDue({ status, retryAt, triedAt }: Entry, now: number): number {
  if (status !== 'waiting') return Infinity;
  const wasClockSetBack = now < (triedAt ?? retryAt - longestBackoff);
  return wasClockSetBack ? 0 : Math.max(retryAt - now, 0);
}

/** A new visit or a new connection is reason to try these without waiting. */
export const isWorthRetrying = ({ status }: Entry): boolean =>
  status === 'waiting' || status === 'undeliverable';
