import type { Delivery } from './delivery.ts';
import type { Entry } from './entry.ts';

const minute = 60_000;
const firstBackoff = 2000;
const longestBackoff = 5 * minute;

/**
 * A dropped connection looks just like a lost answer. A destination that keeps repeats therefore
 * gets only five such attempts, with pauses between them that outlast an outage.
 */
const pausesBetweenCopies = [firstBackoff, minute, 60 * minute, 24 * 60 * minute];

/** After this many, the visitor is no longer told that the lead is waiting. */
const attemptsBeforeDoubt = 3;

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
  const isPaced = !dropsRepeats && !!delivery.mayHaveArrived;
  const isInDoubt = isPaced && unconfirmed >= attemptsBeforeDoubt;
  const tried: Entry = {
    ...entry,
    status: isInDoubt || delivery.result === 'undeliverable' ? 'undeliverable' : 'waiting',
    failures: entry.failures + 1,
    triedAt: now,
    unconfirmed,
    isPaced,
    refusal: undefined,
  };
  if (!isPaced) {
    const retryAfter = (delivery.result === 'later' && delivery.retryAfter) || 0;
    const backoff = Math.max(firstBackoff * 2 ** entry.failures, retryAfter);
    return { ...tried, retryAt: now + Math.min(backoff, longestBackoff) };
  }
  // An attempt ahead of its time was the visitor's own, and spends none of ours.
  if (entry.isPaced && now < entry.retryAt && !wasClockSetBack(entry, now)) return tried;
  const copies = entry.copies ?? 0;
  const pause = pausesBetweenCopies[copies];
  if (!pause) return { ...tried, status: 'abandoned' };
  return { ...tried, copies: copies + 1, retryAt: now + pause };
}

const wasClockSetBack = ({ retryAt, triedAt }: Entry, now: number): boolean =>
  now < (triedAt ?? retryAt - longestBackoff);

/** Milliseconds until an entry's next attempt, or Infinity if time alone will not bring one. */
export function timeUntilDue(entry: Entry, now: number): number {
  const { status, isPaced, retryAt } = entry;
  const isTimed = status === 'waiting' || (status === 'undeliverable' && isPaced);
  if (!isTimed) return Infinity;
  return wasClockSetBack(entry, now) ? 0 : Math.max(retryAt - now, 0);
}

/** A new visit or a new connection is reason to try these without waiting. */
export const isWorthRetrying = (entry: Entry, now: number): boolean =>
  entry.isPaced
    ? timeUntilDue(entry, now) === 0
    : entry.status === 'waiting' || entry.status === 'undeliverable';
