import { outboxName } from './names.ts';

/** Longer than any one attempt, so only a sender that is frozen is overtaken. */
const longestWait = 30_000;

const lastTurns = new Map<string, Promise<unknown>>();

async function acrossTabs<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  let result: Promise<Result> | undefined;
  try {
    const signal = AbortSignal.timeout(longestWait);
    await navigator.locks.request(`${outboxName}${id}`, { signal }, () => (result = work()));
  } catch {
    // Plain http has no locks, and blocked storage refuses them. A repeat is better than a loss.
  }
  return result ?? work();
}

/** One sender for each lead at a time, across tabs and the service worker. */
export function withLock<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  const turn = Promise.allSettled([lastTurns.get(id)]).then(() => acrossTabs(id, work));
  lastTurns.set(id, turn);
  return turn;
}
