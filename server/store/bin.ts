// A lead that expires or is thrown away waits in the bin, from where it can come back as it was.
import { binDays } from '#domain/lead.ts';
import { leadCount } from '#server/leads/describe.ts';
import { sql, type Database, type Statement } from './database.ts';
import { deleteLeads, finishErasures, idsWhere, type Store } from './erasure.ts';
import { reindex } from './leads.ts';

export type BinReason = 'expired' | 'discarded';

const day = 86_400_000;

/**
 * The time for which the inbox has run, by which the bin counts its days. A long or backward step
 * since it was last tidied counts as none, so no wrong clock or old backup empties the bin.
 */
export const uptime = (now = Date.now()): Statement => sql`(
  SELECT total + iif(${now} - counted_at BETWEEN 0 AND ${2 * day}, ${now} - counted_at, 0)
  FROM uptime)`;

export const daysLeftInBin = (): Statement =>
  sql`max(1, ${binDays} - CAST((${uptime()} - binned_at) / ${day} AS INTEGER))`;

/** Gives the number moved. Their waiting forwards are held, and leave any email that they shared. */
export async function moveToBin(
  database: Database,
  which: Statement,
  reason: BinReason = 'discarded',
): Promise<number> {
  const leads = sql`bin IS NULL AND ${which}`;
  const moved = await database.run(
    sql`UPDATE forwards SET due_at = NULL, error = NULL,
          message_id = iif(channel = 'email', NULL, message_id)
        WHERE due_at IS NOT NULL AND lead_id IN (SELECT id FROM leads WHERE ${leads})`,
    sql`UPDATE leads SET bin = ${reason}, binned_at = ${uptime()} WHERE ${leads} RETURNING 1`,
  );
  return moved.length;
}

/** Gives the number put back. Their held forwards go on. */
export async function putBack(
  database: Database,
  which: Statement,
  reason: BinReason = 'discarded',
): Promise<number> {
  const leads = sql`bin = ${reason} AND ${which}`;
  const moved = await database.run(
    sql`UPDATE forwards SET due_at = ${Date.now()}
        WHERE coalesce(due_at, sent_at, error) IS NULL
        AND lead_id IN (SELECT id FROM leads WHERE ${leads})`,
    sql`UPDATE leads SET bin = NULL, binned_at = NULL WHERE ${leads} RETURNING 1`,
  );
  return moved.length;
}

/** The inbox's chores, which only a running server does: at its start, and then at least hourly. */
export async function tidyInbox(store: Store, retentionDays?: number): Promise<void> {
  const { database } = store;
  const now = Date.now();
  const oldest = retentionDays ? now - retentionDays * day : Number.MIN_SAFE_INTEGER;
  await finishErasures(store);
  await database.run(sql`UPDATE uptime SET total = ${uptime(now)}, counted_at = ${now}`);

  const returned = await putBack(database, sql`received_at >= ${oldest}`, 'expired');
  if (returned) console.warn(`Took ${leadCount(returned)} out of the bin: no longer expired.`);

  // A lead cannot arrive before it is written: if it seems to have, the server's clock was behind.
  const written = sql`unixepoch(line ->> 'submittedAt') * 1000`;
  await database.run(sql`
    UPDATE leads SET received_at = ${written}
    WHERE bin IS NULL AND received_at < ${oldest} AND ${written} BETWEEN received_at AND ${now}`);

  const expired = await moveToBin(database, sql`received_at < ${oldest}`, 'expired');
  if (expired) {
    console.warn(
      `Moved ${leadCount(expired)} to the bin, as LEAD_RETENTION_DAYS is ${retentionDays} and the date is ${new Date(now).toDateString()}. If either is wrong, put it right within ${binDays} days to undo this.`,
    );
  }

  // Not written to the erasure log, so that a backup can bring them back.
  const isOver = sql`binned_at <= ${uptime(now)} - ${binDays * day}`;
  const over = await idsWhere(database, isOver);
  await deleteLeads(database, over);
  if (over.length > 0) {
    console.warn(`Deleted ${leadCount(over.length)} after ${binDays} days in the bin.`);
  }
  await reindex(database);
}
