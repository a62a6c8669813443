// An erasure that was asked for is for good: no retry, import or restored backup undoes it.
import { createHash, randomUUID } from 'node:crypto';
import { addressKey } from '#server/leads/address.ts';
import { each, sql, type Database, type Statement } from './database.ts';
import { reindex } from './leads.ts';

/**
 * The ids of erased leads, and a mark for each erased sender. It is kept outside the database, so
 * that restoring a backup leaves it be. The table `erased` lists those that a database has obeyed.
 */
export interface ErasureLog {
  add: (ids: string[]) => Promise<unknown>;
  last: () => Promise<string | undefined>;
  all: () => Promise<string[]>;
}

export interface Store {
  database: Database;
  erasures: ErasureLog;
}

/** Keeps one bound list well under D1's limit of 2 MB. */
const idsAtOnce = 20_000;

const digest = (address: string): string => createHash('sha256').update(address).digest('hex');

/**
 * A backup may hold leads of a sender that the inbox lacked when they were erased, so the log
 * names the sender too. A database obeys each mark once, which leaves them free to write again.
 */
const markOf = (address: string): string => `sender ${digest(address)} ${randomUUID()}`;

export async function idsWhere(database: Database, condition: Statement): Promise<string[]> {
  const rows = await database.run<{ id: string }>(sql`SELECT id FROM leads WHERE ${condition}`);
  return rows.map(({ id }) => id);
}

/** The one place where leads leave the database. Whatever belongs to a lead goes with it here. */
export async function deleteLeads(
  database: Database,
  ids: string[],
  { areErased = false } = {},
): Promise<void> {
  for (let start = 0; start < ids.length; start += idsAtOnce) {
    const some = each(ids.slice(start, start + idsAtOnce));
    await database.run(
      sql`DELETE FROM forwards WHERE lead_id IN ${some}`,
      sql`DELETE FROM leads WHERE id IN ${some}`,
      ...(areErased ? [sql`INSERT OR IGNORE INTO erased SELECT value FROM ${some}`] : []),
    );
  }
  if (ids.length > 0) await database.compact?.();
}

/** The leads of the senders whose marks this database has yet to obey. */
async function idsOfMarked(database: Database, logged: string[]): Promise<string[]> {
  const marks = await database.run<{ value: string }>(sql`
    SELECT value FROM ${each(logged.filter((id) => id.startsWith('sender ')))}
    WHERE value NOT IN (SELECT id FROM erased)`);
  if (marks.length === 0) return [];
  const digests = new Set(marks.map(({ value }) => value.split(' ')[1]));
  await reindex(database);
  const senders = await database.run<{ address: string }>(
    sql`SELECT DISTINCT address FROM leads WHERE address IS NOT NULL`,
  );
  const marked = senders.map(({ address }) => address).filter((key) => digests.has(digest(key)));
  return idsWhere(database, sql`address IN ${each(marked)}`);
}

async function obey(database: Database, logged: string[]): Promise<void> {
  const marked = await idsOfMarked(database, logged);
  await deleteLeads(database, [...marked, ...logged], { areErased: true });
}

/** Erases again what a restored backup has brought back, or a crash left half done. */
export async function finishErasures({ database, erasures }: Store): Promise<void> {
  const last = await erasures.last();
  if (last === undefined) return;
  const [isObeyed] = await database.run(sql`SELECT 1 FROM erased WHERE id = ${last}`);
  if (!isObeyed) await obey(database, await erasures.all());
}

/** The log comes first: until the database has obeyed it, `finishErasures` sees the work left. */
async function erase(store: Store, ids: string[]): Promise<void> {
  await finishErasures(store);
  await store.erasures.add(ids);
  await deleteLeads(store.database, ids, { areErased: true });
}

export const eraseLead = (store: Store, id: string): Promise<void> => erase(store, [id]);

/** The leads of one mailbox, spam and the bin included. */
export async function idsOfSender(database: Database, address: string): Promise<string[]> {
  await reindex(database);
  return idsWhere(database, sql`address = ${addressKey(address)}`);
}

/** Gives the number of leads erased. */
export async function eraseSender(store: Store, address: string): Promise<number> {
  const ids = await idsOfSender(store.database, address);
  await erase(store, [...ids, markOf(addressKey(address))]);
  return ids.length;
}

async function obeyedBy(database: Database): Promise<Set<string>> {
  const rows = await database.run<{ id: string }>(sql`SELECT id FROM erased`);
  return new Set(rows.map(({ id }) => id));
}

/**
 * Has the inbox and a backup each obey the other's erasures. The backup's count here by id alone,
 * as their sender may have written again since.
 */
export async function shareErasures(store: Store, backup: Database): Promise<void> {
  const known = await obeyedBy(store.database);
  await obey(backup, [...known]);
  const unknown = [...(await obeyedBy(backup))].filter((id) => !known.has(id));
  // A database looks only at the log's last entry, so that must be one that no other has obeyed.
  if (unknown.length > 0) await erase(store, [...unknown, `restore ${randomUUID()}`]);
}
