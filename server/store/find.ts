import type { ChannelName } from '#server/forward/channel.ts';
import { searchWords } from '#server/leads/search.ts';
import { each, sql, type Database, type Statement } from './database.ts';
import type { Status } from './leads.ts';

export interface LeadRow {
  line: string;
  status: Status;
}

export const views = ['all', 'new', 'handled', 'spam', 'failing'] as const;
export type View = (typeof views)[number];

export interface ListQuery {
  view: View;
  /** A search looks through every lead, spam included, whatever the view. */
  search: string;
  /** From 1. */
  page: number;
}

export interface LeadList {
  rows: LeadRow[];
  hasOlder: boolean;
  counts: Record<View, number>;
}

const listLength = 30;
/** Larger batches survive V8's quick collections, and an export's memory then keeps growing. */
const exportLength = 100;

/** A lead that the owner has handled needs no warning, wherever it failed to go. */
const isFailing = (channels: ChannelName[]): Statement => sql`
  id IN (SELECT lead_id FROM forwards WHERE error IS NOT NULL AND channel IN ${each(channels)})
  AND status != 'handled'`;

function condition({ view, search }: ListQuery, channels: ChannelName[]): Statement {
  const words = searchWords(search);
  const hasEveryWord = sql`NOT EXISTS (SELECT 1 FROM ${each(words)} WHERE NOT instr(words, value))`;
  if (words.length > 0) return hasEveryWord;
  if (view === 'failing') return isFailing(channels);
  return view === 'all' ? sql`status != 'spam'` : sql`status = ${view}`;
}

/** Newest first. */
export async function listLeads(
  database: Database,
  query: ListQuery,
  channels: ChannelName[],
): Promise<LeadList> {
  const rows = await database.run<LeadRow>(sql`
    SELECT line, status FROM leads WHERE ${condition(query, channels)}
    ORDER BY received_at DESC, number DESC
    LIMIT ${listLength + 1} OFFSET ${(query.page - 1) * listLength}`);
  const totals = await database.run<{ name: string; count: number }>(sql`
    SELECT status AS name, count(*) AS count FROM leads GROUP BY status
    UNION ALL SELECT 'failing', count(*) FROM leads WHERE ${isFailing(channels)}`);

  const count = (wanted: string): number => totals.find(({ name }) => name === wanted)?.count ?? 0;
  return {
    rows: rows.slice(0, listLength),
    hasOlder: rows.length > listLength,
    counts: {
      all: count('new') + count('handled') + count('imported'),
      new: count('new'),
      handled: count('handled'),
      spam: count('spam'),
      failing: count('failing'),
    },
  };
}

export const findLead = async (database: Database, id: string): Promise<LeadRow | undefined> =>
  (await database.run<LeadRow>(sql`SELECT line, status FROM leads WHERE id = ${id}`))[0];

export const hasLeads = async (database: Database): Promise<boolean> =>
  (await database.run(sql`SELECT 1 FROM leads LIMIT 1`)).length > 0;

/** Every lead in the order stored, a batch at a time, so that memory stays level. */
export async function* allLeads(database: Database): AsyncGenerator<LeadRow[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: (LeadRow & { number: number })[] = await database.run(sql`
      SELECT number, line, status FROM leads WHERE number > ${after}
      ORDER BY number LIMIT ${exportLength}`);
    yield rows;
    after = rows[exportLength - 1]?.number;
  }
}
