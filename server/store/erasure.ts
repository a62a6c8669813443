import { addressKey } from '#server/leads/address.ts';
import { each, sql, type Database, type Statement } from './database.ts';

/** The ids of erased leads, kept outside the database so that restoring a backup leaves them be. */
export interface ErasureLog {
  add: (ids: string[]) => Promise<unknown>;
  last: () => Promise<string | undefined>;
  all: () => Promise<string[]>;
  /** Removes the leads from any copies that the platform keeps beside the database. */
  scrub?: (ids: string[], address?: string) => Promise<void>;
}

interface Store {
  database: Database;
  erasures: ErasureLog;
}

const day = 86_400_000;
/** Keeps one bound list well under D1's limit of 2 MB. */
const idsAtOnce = 20_000;

/** The database goes last: until it has the ids, `finishErasures` sees that there is work left. */
async function remove(
  { database, erasures }: Store,
  ids: string[],
  address?: string,
): Promise<void> {
  await erasures.scrub?.(ids, address);
  for (let start = 0; start < ids.length; start += idsAtOnce) {
    const some = each(ids.slice(start, start + idsAtOnce));
    await database.run(
      sql`DELETE FROM forwards WHERE lead_id IN ${some}`,
      sql`DELETE FROM leads WHERE id IN ${some}`,
      sql`INSERT OR IGNORE INTO erased SELECT value FROM ${some}`,
    );
  }
  if (ids.length > 0) await database.compact?.();
}

/** Erases again what a restored backup has brought back, or a crash left half done. */
export async function finishErasures(store: Store): Promise<void> {
  const last = await store.erasures.last();
  if (last === undefined) return;
  const [isKnown] = await store.database.run(sql`SELECT 1 FROM erased WHERE id = ${last}`);
  if (!isKnown) await remove(store, await store.erasures.all());
}

async function idsWhere(database: Database, condition: Statement): Promise<string[]> {
  const rows = await database.run<{ id: string }>(sql`SELECT id FROM leads WHERE ${condition}`);
  return rows.map(({ id }) => id);
}

/** The leads of one address. A lead's own id finds it even if it was imported without an address. */
export const idsOfSender = (database: Database, address: string, id?: string): Promise<string[]> =>
  idsWhere(database, sql`address = ${addressKey(address)} OR id = ${id ?? null}`);

/** Gives the number of leads erased. */
export async function eraseSender(store: Store, address: string, id?: string): Promise<number> {
  await finishErasures(store);
  const ids = await idsOfSender(store.database, address, id);
  if (ids.length > 0) await store.erasures.add(ids);
  await remove(store, ids, addressKey(address) || undefined);
  return ids.length;
}

export async function eraseExpired(store: Store, retentionDays?: number): Promise<void> {
  await finishErasures(store);
  if (!retentionDays) return;
  const oldest = Date.now() - retentionDays * day;
  const ids = await idsWhere(store.database, sql`received_at < ${oldest} LIMIT ${idsAtOnce}`);
  if (ids.length === 0) return;
  await store.erasures.add(ids);
  await remove(store, ids);
  if (ids.length === idsAtOnce) await eraseExpired(store, retentionDays);
}
