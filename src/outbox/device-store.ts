import { del, set, type UseStore } from 'idb-keyval';
import { withTimeLimit } from '#domain/waiting.ts';
import { readRows, type Databases } from './databases.ts';
import type { Entry, Receipt } from './entry.ts';
import type { OutboxParts, Table } from './outbox.ts';

const timeLimits = { usual: 3000, afterSilence: 100 };
let isAnswering = true;

/** In some browsers blocked storage never answers. After one long wait, later waits are short. */
async function withStorageLimit<Result>(work: () => Promise<Result>): Promise<Result> {
  const working = work().finally(() => (isAnswering = true));
  const timeLimit = isAnswering ? timeLimits.usual : timeLimits.afterSilence;
  return withTimeLimit(timeLimit, working).catch((error: Error) => {
    if (error.name === 'TimeoutError') isAnswering = false;
    throw error;
  });
}

/** A row that the device refuses goes through `whenUnsaved`, and is kept in memory instead. */
function deviceTable<Row extends { version: 1 }>(
  database: UseStore,
  keyOf: (row: Row) => string,
  whenUnsaved: (row: Row) => Row,
): Table<Row> {
  const unsaved = new Map<string, Row | null>();
  /** Stands in when a read fails or is late, which is no sign that the rows have gone. */
  let lastKnown = new Map<string, Row | null>();
  return {
    async read() {
      const stored = await withStorageLimit(() => readRows<Row>(database)).catch(() => undefined);
      // A row of another version is left alone, for the release that wrote it.
      const current = stored?.filter((row) => row.version === 1);
      if (current) lastKnown = new Map(current.map((row) => [keyOf(row), row]));
      return [...new Map([...lastKnown, ...unsaved]).values()].filter((row) => row !== null);
    },
    async write(key, row) {
      try {
        await withStorageLimit(() => (row ? set(key, row, database) : del(key, database)));
        lastKnown.set(key, row);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, row && whenUnsaved(row));
      }
    },
  };
}

export const deviceTables = ({
  entries,
  receipts,
}: Databases): Omit<OutboxParts['store'], 'withLock'> => ({
  // What is not on the device must never be shown as saved and waiting.
  entries: deviceTable<Entry>(
    entries,
    ({ lead }) => lead.id,
    (entry) => (entry.status === 'waiting' ? { ...entry, status: 'undeliverable' } : entry),
  ),
  receipts: deviceTable<Receipt>(
    receipts,
    ({ fingerprint }) => fingerprint,
    (receipt) => receipt,
  ),
});
