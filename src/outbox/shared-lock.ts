// One sender at a time, across tabs and the service worker. Each tells the others when it is done.

/** Longer than any one attempt, so only a sender that is frozen is overtaken. */
const longestWait = 30_000;

export interface SharedLock {
  withLock: (work: () => Promise<void>) => Promise<void>;
  onChange: (listener: () => void) => void;
}

export function createSharedLock(name: string): SharedLock {
  const listeners: (() => void)[] = [];
  const notify = (): void => listeners.forEach((listener) => listener());

  let channel: BroadcastChannel | undefined;
  try {
    channel = new BroadcastChannel(`changes:${name}`);
    channel.addEventListener('message', notify);
  } catch {
    // A browser that blocks storage may refuse this too, and then shares no leads between tabs.
  }

  async function acrossTabs(work: () => Promise<void>): Promise<void> {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), longestWait);
    let working: Promise<void> | undefined;
    try {
      await navigator.locks.request(name, { signal: waiting.signal }, () => (working = work()));
    } catch {
      // Plain http has no locks, and blocked storage refuses them. A repeat is better than a loss.
    }
    clearTimeout(timer);
    await (working ?? work());
    channel?.postMessage(null);
    notify();
  }

  let latest: Promise<void> | undefined;

  return {
    withLock: (work) => (latest = Promise.allSettled([latest]).then(() => acrossTabs(work))),
    onChange: (listener) => void listeners.push(listener),
  };
}
