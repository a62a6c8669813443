import { createStore, del, entries, set } from 'idb-keyval';
import type { Lead } from '#domain/lead.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import type { Refusal } from './delivery.ts';
import { outboxName, storeName } from './names.ts';

/** A lead on the device. Visitors keep these across releases: change the shape with a migration. */
export interface Entry {
  version: 1;
  lead: Lead;
  /** `waiting` is retried with backoff, `undeliverable` once a visit, `refused` never. */
  status: 'waiting' | 'undeliverable' | 'refused';
  failures: number;
  /** Not before this time, in milliseconds since 1970. */
  retryAt: number;
  refusal?: Refusal;
}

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

/** False when the device would not store it. */
export const saveEntry = (entry: Entry): Promise<boolean> => write(entry.lead.id, entry);

export const removeEntry = (id: string): Promise<boolean> => write(id, null);

/** An entry of another version is left alone, for the release that wrote it. */
export async function readEntries(): Promise<Entry[]> {
  const stored = await guarded(() => entries<string, Entry>(store)).catch(() => []);
  const all = new Map([...stored, ...unsaved]);
  return [...all.values()].filter((entry): entry is Entry => entry?.version === 1);
}
