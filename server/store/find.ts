import type { ChannelName } from '#server/forward/channel.ts';
import { searchWords } from '#server/leads/search.ts';
import { daysLeftInBin, type BinReason } from './bin.ts';
import { each, joined, sql, type Database, type Statement } from './database.ts';
import { reindex, type Status } from './leads.ts';

export interface LeadRow {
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
  /** From 1. */
  page: number;
}

export interface LeadList {
  rows: LeadRow[];
  hasOlder: boolean;
  /** How many leads of each view the search finds. */
  counts: Record<View, number>;
  /** The number of the lead that was stored last. */
  latest: number;
}

const listLength = 30;
/** Larger batches survive V8's quick collections, and an export's memory then keeps growing. */
const exportLength = 100;

/** Which leads each view holds. */
const viewConditions = (search: string, channels: ChannelName[]): Record<View, Statement> => ({
  // What is being looked for may have been taken for spam.
  all: search ? sql`bin IS NULL` : sql`bin IS NULL AND status IN ('new', 'handled', 'imported')`,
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

/** The leads of a list, on all of its pages. */
export const listed = ({ view, search }: ListQuery, channels: ChannelName[]): Statement =>
  sql`${viewConditions(search, channels)[view]} AND ${matches(search)}`;

export const withIds = (...ids: string[]): Statement => sql`id IN ${each(ids)}`;

type Totals = LeadList['counts'] & { latest: number };

function totals(search: string, channels: ChannelName[]): Statement {
  // A search reads the leads' words once for all views. Without one, the indexes do the counting.
  const found = search
    ? sql`MATERIALIZED (SELECT id, status, bin, is_flood FROM leads WHERE ${matches(search)})`
    : sql`NOT MATERIALIZED (SELECT * FROM leads)`;
  const counts = Object.entries(viewConditions(search, channels)).map(([view, condition]) => {
    const name = { text: `"${view}"`, values: [] };
    return sql`(SELECT count(*) FROM found WHERE ${condition}) AS ${name}`;
  });
  return sql`
    WITH found AS ${found}
    SELECT ${joined(counts, ', ')}, (SELECT max(number) FROM leads) AS latest`;
}

/** Newest first. */
export async function listLeads(
  database: Database,
  query: ListQuery,
  channels: ChannelName[],
): Promise<LeadList> {
  if (query.search) await reindex(database);
  const [found] = await database.run<Totals>(totals(query.search, channels));
  const { latest, ...counts } = found as Totals;
  const skipped = (query.page - 1) * listLength;
  const left = Math.max(0, counts[query.view] - skipped);
  // The exact limit ends a search at its last match.
  const rows = await database.run<LeadRow>(sql`
    SELECT line, status, bin FROM leads WHERE ${listed(query, channels)}
    ORDER BY received_at DESC, number DESC
    LIMIT ${Math.min(left, listLength)} OFFSET ${skipped}`);
  return { rows, hasOlder: left > listLength, counts, latest };
}

export async function findLead(database: Database, id: string): Promise<LeadDetails | undefined> {
  const [row] = await database.run<LeadDetails>(sql`
    SELECT line, status, bin, is_flood AS isFlood, ${daysLeftInBin()} AS daysLeft
    FROM leads WHERE id = ${id}`);
  return row;
}

export async function countLeads(database: Database): Promise<number> {
  const [row] = await database.run<{ count: number }>(sql`SELECT count(*) AS count FROM leads`);
  return row?.count ?? 0;
}

/** Every lead in the order stored, a batch at a time, so that memory stays level. */
export async function* allLeads(database: Database): AsyncGenerator<LeadRow[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: (LeadRow & { number: number })[] = await database.run(sql`
      SELECT number, line, status, bin FROM leads WHERE number > ${after}
      ORDER BY number LIMIT ${exportLength}`);
    yield rows;
    after = rows[exportLength - 1]?.number;
  }
}
