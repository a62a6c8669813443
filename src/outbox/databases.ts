import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** Names the outbox's databases, lock, channel and sync tag. Sites under one origin stay apart. */
export const outboxName = `outbox:${import.meta.env.BASE_URL}`;

export const entryDatabase = createStore(outboxName, 'leads');

// A database of its own, as an open tab of an earlier release would block an upgrade of the first.
export const receiptDatabase = createStore(`receipts:${outboxName}`, 'receipts');

/** idb-keyval's `values` would add its cursor fallback to every page's scripts. */
export const readRows = <Row>(database: UseStore): Promise<Row[]> =>
  database('readonly', (rows) => promisifyRequest(rows.getAll()));
