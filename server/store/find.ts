import type { ChannelName } from '#server/forward/channel.ts';
import { searchWords } from '#server/leads/search.ts';
import { daysLeftInBin, type BinReason } from './bin.ts';
import { each, joined, raw, sql, type Database, type Statement } from './database.ts';
import { reindex, type Status } from './leads.ts';
import { isGenuine } from './reports.ts';
import { workColumns, type Work } from './work.ts';

export interface LeadRow extends Work {
  line: string;
  status: Status;
  bin: BinReason | null;
}

export interface LeadDetails extends LeadRow {
  isFlood: 0 | 1;
  daysLeft: number | null;
}

export const views = [
  'all',
  'new',
  'mine',
  'due',
  'handled',
  'spam',
  'bin',
  'failing',
  'flood',
  'expired',
] as const;
export type View = (typeof views)[number];

export interface ListQuery {
  view: View;
  search: string;
  /** The id of the event whose registrations are listed, or nothing for all leads. */
  event?: string;
  /** From 1. */
  page: number;
}

/** What the views depend on, besides the leads. */
export interface Viewer {
  channels: ChannelName[];
  /** As yyyy-mm-dd. */
  today: string;
  /** Absent where everyone signs in with one password. */
  name?: string;
}

export interface ListedLead extends LeadRow {
  /** Whether its sender has another lead. */
  hasOthers: 0 | 1;
}

export interface LeadList {
  rows: ListedLead[];
  hasOlder: boolean;
  /** How many leads of each view are found. Absent if a search finds too many to count quickly. */
  counts?: Record<View, number>;
  /** The number of the lead that was stored last. */
  latest: number;
}

const rowColumns = sql`line, status, bin, ${workColumns}`;

export const mostCounted = 1000;
const listLength = 30;
/** Larger batches survive V8's quick collections, and an export's memory then keeps growing. */
const exportLength = 100;

/** Which leads each view holds. */
export const viewConditions = (
  { channels, today, name }: Viewer,
  search = '',
): Record<View, Statement> => ({
  // What is being looked for may have been taken for spam.
  all: search ? sql`bin IS NULL` : sql`bin IS NULL AND status IN ('new', 'handled', 'imported')`,
  mine: sql`${isGenuine} AND owner = ${name ?? null}`,
  due: sql`${isGenuine} AND follow_up <= ${today}`,
  new: sql`bin IS NULL AND status = 'new'`,
  handled: sql`bin IS NULL AND status = 'handled'`,
  spam: sql`bin IS NULL AND status = 'spam'`,
  bin: sql`bin IN ('expired', 'discarded')`,
  // A lead that the owner has handled needs no warning, wherever it failed to go.
  failing: sql`bin IS NULL AND status != 'handled' AND id IN (
    SELECT lead_id FROM forwards WHERE error IS NOT NULL AND channel IN ${each(channels)})`,
  flood: sql`bin IS NULL AND status = 'spam' AND is_flood`,
  expired: sql`bin = 'expired'`,
});

function matches(search: string): Statement {
  const hasWord = (spellings: string[]): Statement => {
    const tests = spellings.map((spelling) => sql`instr(words, ${spelling})`);
    return sql`(${joined(tests, ' OR ')})`;
  };
  return joined([sql`true`, ...searchWords(search).map(hasWord)], ' AND ');
}

export const ofEvent = (event?: string): Statement => (event ? sql`event = ${event}` : sql`true`);

/** The leads of a list, on all of its pages. */
export const listed = ({ view, search, event }: ListQuery, viewer: Viewer): Statement =>
  sql`${viewConditions(viewer, search)[view]} AND ${ofEvent(event)} AND ${matches(search)}`;

export const withIds = (...ids: string[]): Statement => sql`id IN ${each(ids)}`;

/** The leads that a search finds, by their numbers, or nothing if there are too many. */
async function searchOnce(database: Database, search: string): Promise<Statement | undefined> {
  const [found] = await database.run<{ count: number; numbers: string }>(sql`
    SELECT count(*) AS count, json_group_array(number) AS numbers FROM (
      SELECT number FROM leads INDEXED BY leads_by_words
      WHERE ${matches(search)} LIMIT ${mostCounted + 1})`);
  if (!found || found.count > mostCounted) return undefined;
  return sql`number IN (SELECT value FROM json_each(${found.numbers}))`;
}

async function countViews(
  database: Database,
  { all: _, ...conditions }: Record<View, Statement>,
  { search, event }: ListQuery,
  within: Statement,
): Promise<LeadList['counts']> {
  // Some of the leads are read once for all views. With all of them, the indexes do the counting.
  const found =
    search || event
      ? sql`MATERIALIZED (
          SELECT id, status, bin, is_flood, owner, follow_up FROM leads WHERE ${within})`
      : sql`NOT MATERIALIZED (SELECT * FROM leads)`;
  const counts = Object.entries(conditions).map(
    ([view, condition]) => sql`(SELECT count(*) FROM found WHERE ${condition}) AS ${raw(view)}`,
  );
  // SQLite counts a whole table by its pages, so "all" is quickest found as what the others leave.
  const [row] = await database.run<LeadList['counts']>(sql`
    WITH found AS ${found}
    SELECT *, (SELECT count(*) FROM found) - bin - ${search ? 0 : raw('spam')} AS "all"
    FROM (SELECT ${joined(counts, ', ')})`);
  return row;
}

/** Newest first, but what is due in the order of its dates. */
export async function listLeads(
  database: Database,
  query: ListQuery,
  viewer: Viewer,
): Promise<LeadList> {
  const { view, search, event, page } = query;
  if (search || event) await reindex(database);
  const conditions = viewConditions(viewer, search);
  const few = search ? await searchOnce(database, search) : undefined;
  const isBroad = !!search && !few;
  const within = sql`${few ?? matches(search)} AND ${ofEvent(event)}`;
  const counts = isBroad ? undefined : await countViews(database, conditions, query, within);

  const index = isBroad && view === 'all' && !event ? sql`INDEXED BY leads_by_words` : sql``;
  const order = view === 'due' ? sql`follow_up, number` : sql`received_at DESC, number DESC`;
  const rows = await database.run<ListedLead>(sql`
    SELECT ${rowColumns}, EXISTS (
      SELECT 1 FROM leads AS other WHERE other.address = leads.address AND other.number != leads.number
    ) AS hasOthers
    FROM leads WHERE number IN (
      SELECT number FROM leads ${few ? sql`NOT INDEXED` : index}
      WHERE ${conditions[view]} AND ${within}
      ORDER BY ${order} LIMIT ${listLength + 1} OFFSET ${(page - 1) * listLength})
    ORDER BY ${order}`);
  const [last] = await database.run<{ number: number }>(
    sql`SELECT max(number) AS number FROM leads`,
  );
  const hasOlder = rows.length > listLength;
  return { rows: rows.slice(0, listLength), hasOlder, counts, latest: last?.number ?? 0 };
}

export async function findLead(database: Database, id: string): Promise<LeadDetails | undefined> {
  const [row] = await database.run<LeadDetails>(sql`
    SELECT ${rowColumns}, is_flood AS isFlood, ${daysLeftInBin()} AS daysLeft
    FROM leads WHERE id = ${id}`);
  return row;
}

/** The latest of the other leads from the same mailbox. */
export async function othersOfSender(
  database: Database,
  id: string,
  limit: number,
): Promise<LeadRow[]> {
  await reindex(database);
  return database.run(sql`
    SELECT ${rowColumns} FROM leads
    WHERE address = (SELECT address FROM leads WHERE id = ${id}) AND id != ${id}
    ORDER BY number DESC LIMIT ${limit}`);
}

/** The earliest follow-ups, and after them the latest arrivals. */
export const firstLeads = (
  database: Database,
  which: Statement,
  limit: number,
): Promise<LeadRow[]> =>
  database.run(sql`
    SELECT ${rowColumns} FROM leads WHERE ${which}
    ORDER BY follow_up NULLS LAST, received_at DESC LIMIT ${limit}`);

export async function countLeads(database: Database, which = sql`true`): Promise<number> {
  const [row] = await database.run<{ count: number }>(
    sql`SELECT count(*) AS count FROM leads WHERE ${which}`,
  );
  return row?.count ?? 0;
}

/** In the order stored, a batch at a time, so that memory stays level. */
export async function* allLeads(database: Database, which = sql`true`): AsyncGenerator<LeadRow[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: (LeadRow & { number: number })[] = await database.run(sql`
      SELECT number, ${rowColumns} FROM leads NOT INDEXED WHERE number > ${after} AND ${which}
      ORDER BY number LIMIT ${exportLength}`);
    yield rows;
    after = rows[exportLength - 1]?.number;
  }
}
