import { createStore, del, entries, set } from 'idb-keyval';
import { withTimeLimit } from '#domain/waiting.ts';
import type { Entry } from './entry.ts';
import { withLock } from './locks.ts';
import { outboxName, storeName } from './names.ts';
import type { Attempt, OutboxStore } from './outbox.ts';

const store = createStore(outboxName, storeName);

/** Changes that the device would not store, which hold while this page lives. Null is a removal. */
const unsaved = new Map<string, Entry | null>();

// Blocked storage throws in some browsers and never answers in others.
const guarded = async <Result>(work: () => Promise<Result>): Promise<Result> =>
  withTimeLimit(3000, work());

async function write(id: string, entry: Entry | null): Promise<boolean> {
  try {
    await guarded(() => (entry ? set(id, entry, store) : del(id, store)));
    unsaved.delete(id);
    return true;
  } catch {
    // What is not on the device must never be shown as saved and waiting.
    unsaved.set(id, entry?.status === 'waiting' ? { ...entry, status: 'undeliverable' } : entry);
    return false;
  }
}

/** An entry of another version is left alone, for the release that wrote it. */
async function read(): Promise<Entry[]> {
  const stored = await guarded(() => entries<string, Entry>(store)).catch(() => []);
  const all = new Map([...stored, ...unsaved]);
  return [...all.values()].filter((entry): entry is Entry => entry?.version === 1);
}

const listeners: ((attempt: Attempt) => void)[] = [];
const hear = (attempt: Attempt): void => listeners.forEach((listener) => listener(attempt));

let channel: BroadcastChannel | undefined;
try {
  channel = new BroadcastChannel(outboxName);
  channel.addEventListener('message', ({ data }: MessageEvent<Attempt>) => hear(data));
} catch {
  // A browser that blocks storage may refuse this too, and then shares no leads between tabs.
}

export const deviceStore: OutboxStore = {
  read,
  save: (entry) => write(entry.lead.id, entry),
  remove: (id) => write(id, null),
  withLock,
  announce(attempt) {
    hear(attempt);
    channel?.postMessage(attempt);
  },
  onAttempt: (listener) => listeners.push(listener),
};
