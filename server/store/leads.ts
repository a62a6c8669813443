// Writes leads. Reading is in find.ts, and deleting in bin.ts and erasure.ts.
import type { Lead } from '#domain/lead.ts';
import type { ChannelName } from '#server/forward/channel.ts';
import { addressKey } from '#server/leads/address.ts';
import { originOf, originParts } from '#server/leads/describe.ts';
import { fromLine, readLead, toLine, type StoredLead } from '#server/leads/line.ts';
import { searchText } from '#server/leads/search.ts';
import { each, sql, type Database, type Statement } from './database.ts';
import { queueForwards } from './forwards.ts';
import { workColumns, workSchema, workWords, type Work } from './work.ts';

export type Status = 'new' | 'handled' | 'spam' | 'imported';

/** Keeps one statement under D1's limit of 2 MB. */
const leadsAtOnce = 100;

/** The columns `address`, `words`, `origin` and `event`. */
function indexOf(lead: StoredLead, work?: Work): (string | null)[] {
  const address = addressKey(lead.email);
  const origin = originOf(lead);
  return [
    address || null,
    searchText(lead, address, work && workWords(work)),
    JSON.stringify(originParts.map((part) => origin[part])),
    lead.event?.id || null,
  ];
}

/** Leaves out a lead that is here already, or was erased. */
function insert(lines: string[], status: Status, isFlood = false): Statement {
  const rows = lines.map((line) => {
    const json = JSON.parse(line);
    const lead = readLead(json);
    const work = json.work && workSchema.safeParse(json.work).data;
    return [
      lead.id,
      Date.parse(lead.receivedAt) || Date.now(),
      lead.trap || isFlood ? 'spam' : status,
      // Notes must leave the line, which a webhook may be sent.
      work ? JSON.stringify({ ...json, work: undefined }) : line,
      ...indexOf(lead, work),
      ...(work ? [work.owner, work.followUp, work.outcome, work.notes] : []),
    ];
  });
  // Materialised, or each row would be written out as text again for each of its columns.
  return sql`
    WITH given AS MATERIALIZED (SELECT value FROM json_each(${rows}))
    INSERT INTO leads (id, received_at, status, line, address, words, origin, event,
      owner, follow_up, outcome, notes, is_indexed, is_flood)
    SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5,
      value ->> 6, value ->> 7, value ->> 8, value ->> 9, value ->> 10, value ->> 11,
      1, ${Number(isFlood)}
    FROM given WHERE value ->> 0 NOT IN (SELECT id FROM erased)
    ON CONFLICT (id) DO NOTHING`;
}

/** Stores the lead and the duty to forward it together, so that a crash keeps both or neither. */
export async function addLead(
  database: Database,
  lead: Lead,
  channels: ChannelName[],
  { isFlood = false } = {},
): Promise<void> {
  const ifUnknown = sql`
    SELECT value AS id FROM ${each([lead.id])}
    WHERE value NOT IN (SELECT id FROM leads) AND value NOT IN (SELECT id FROM erased)`;
  await database.run(
    queueForwards(ifUnknown, lead.trap || isFlood ? [] : channels),
    insert([toLine(lead)], 'new', isFlood),
  );
}

/** Stores exported lines in one transaction, and forwards none. */
export function importLines(database: Database, lines: string[]): Promise<unknown> {
  const inserts: Statement[] = [];
  for (let start = 0; start < lines.length; start += leadsAtOnce)
    inserts.push(insert(lines.slice(start, start + leadsAtOnce), 'imported'));
  return database.run(...inserts);
}

/** Indexes the leads that were worked on, or that an older version stored. If it is cut short, the next call goes on. */
export async function reindex(database: Database): Promise<void> {
  // Shows whether a partner has saved more in the meantime.
  const work = sql`hex(json_array(owner, follow_up, outcome, length(notes)))`;
  for (;;) {
    const stale = await database.run<Work & { id: string; line: string; seen: string }>(sql`
      SELECT id, line, ${workColumns}, ${work} AS seen
      FROM leads WHERE is_indexed = 0 LIMIT ${leadsAtOnce}`);
    if (stale.length === 0) return;
    const rows = stale.map((row) => [row.id, row.seen, ...indexOf(fromLine(row.line), row)]);
    await database.run(sql`
      UPDATE leads SET address = value ->> 2, words = value ->> 3, origin = value ->> 4,
        event = value ->> 5, is_indexed = (${work} = value ->> 1)
      FROM json_each(${rows}) WHERE leads.id = value ->> 0`);
  }
}

/**
 * Gives the number marked. Spam stops being forwarded, and a lead that leaves spam as new goes
 * wherever it has not yet been.
 */
export async function setStatus(
  database: Database,
  which: Statement,
  status: Status,
  channels: ChannelName[],
): Promise<number> {
  const leads = sql`bin IS NULL AND ${which}`;
  const ids = sql`SELECT id FROM leads WHERE ${leads}`;
  const marked = await database.run(
    status === 'spam'
      ? sql`DELETE FROM forwards WHERE lead_id IN (${ids}) AND sent_at IS NULL`
      : queueForwards(sql`${ids} AND status = 'spam'`, status === 'new' ? channels : []),
    sql`UPDATE leads SET status = ${status}, is_flood = 0 WHERE ${leads} RETURNING 1`,
  );
  return marked.length;
}
