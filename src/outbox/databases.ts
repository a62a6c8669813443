import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

export interface Databases {
  /** Also names the outbox's lock, channel and sync tag. */
  name: string;
  entries: UseStore;
  receipts: UseStore;
}

/** By the site's sub-path, so that sites under one origin stay apart. Each opens when first used. */
export function databasesOf(root: string): Databases {
  const name = `outbox:${root}/`;
  return {
    name,
    entries: createStore(name, 'leads'),
    // A database of its own, as an open tab of an earlier release would block an upgrade of the first.
    receipts: createStore(`receipts:${name}`, 'receipts'),
  };
}

/** idb-keyval's `values` would add its cursor fallback to every page's scripts. */
export const readRows = <Row>(database: UseStore): Promise<Row[]> =>
  database('readonly', (rows) => promisifyRequest(rows.getAll()));
