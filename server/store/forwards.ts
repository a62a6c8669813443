// One row for each lead and channel. It is waiting while it has `due_at`, and done with `sent_at`.
// With neither, it was refused if it has `error`, and otherwise is held while its lead is in the bin.
import type { ChannelName } from '#server/forward/channel.ts';
import { each, sql, type Database, type Statement } from './database.ts';

export interface Forward {
  channel: ChannelName;
  dueAt: number | null;
  sentAt: number | null;
  attempts: number;
  error: string | null;
  /** The recipients who have the email, as a JSON list. */
  sentTo: string | null;
}

export interface DueLead {
  id: string;
  line: string;
  queuedAt: number;
  /** The email that it has been put into, or a webhook's id if that is not the lead's. */
  messageId: string | null;
  /** The recipients who have that email, as a JSON list. */
  sentTo: string | null;
}

export interface Outcome {
  id: string;
  error?: string;
  /** The receiver will never take this lead, so there is no next try. */
  isRefused?: boolean;
  /** The receiver wants no waiting lead before this time. */
  retryAt?: number;
  sentTo?: string[];
  /** The smaller email in which it goes next, at once. */
  nextEmail?: string;
}

export const recipientsOf = ({ sentTo }: Forward | DueLead): string[] =>
  JSON.parse(sentTo ?? '[]') as string[];

const firstWait = 2000;
const longestWait = 3_600_000;

/** `leads` selects their ids. */
export function queueForwards(leads: Statement, channels: ChannelName[]): Statement {
  const now = Date.now();
  return sql`
    INSERT INTO forwards (lead_id, channel, queued_at, due_at)
    SELECT id, value, ${now}, ${now} FROM (${leads}), ${each(channels)} WHERE true
    ON CONFLICT DO NOTHING`;
}

/** A lead that is waiting keeps its place in its email; any other starts afresh. */
export function forwardAgain(
  database: Database,
  id: string,
  channel: ChannelName,
): Promise<unknown> {
  const isThis = sql`lead_id = ${id} AND channel = ${channel}`;
  const mayGo = sql`SELECT id FROM leads WHERE id = ${id} AND status != 'spam' AND bin IS NULL`;
  const now = Date.now();
  // A receiver drops an id that it has seen. An email gets its new one when it is made.
  const messageId = channel === 'webhook' ? `${id}-${now}` : null;
  return database.run(
    sql`REPLACE INTO forwards (lead_id, channel, queued_at, due_at, message_id)
        SELECT lead_id, channel, ${now}, ${now}, ${messageId} FROM forwards
        WHERE ${isThis} AND due_at IS NULL AND EXISTS (${mayGo})`,
    sql`UPDATE forwards SET due_at = ${now} WHERE ${isThis} AND due_at IS NOT NULL`,
    queueForwards(mayGo, [channel]),
  );
}

export const makeAllDue = (database: Database): Promise<unknown> =>
  database.run(sql`UPDATE forwards SET due_at = ${Date.now()} WHERE due_at IS NOT NULL`);

export const forwardsOf = (database: Database, id: string): Promise<Forward[]> =>
  database.run(sql`
    SELECT channel, due_at AS dueAt, sent_at AS sentAt, attempts, error, sent_to AS sentTo
    FROM forwards WHERE lead_id = ${id}`);

export async function dueChannels(
  database: Database,
  channels: ChannelName[],
): Promise<ChannelName[]> {
  const rows = await database.run<{ value: ChannelName }>(sql`
    SELECT value FROM ${each(channels)}
    WHERE EXISTS (SELECT 1 FROM forwards WHERE channel = value AND due_at <= ${Date.now()})`);
  return rows.map(({ value }) => value);
}

export const isDue = (): Statement => sql`due_at <= ${Date.now()}`;

/** Those that have waited longest come first. */
export const waitingLeads = (
  database: Database,
  channel: ChannelName,
  condition: Statement,
  limit: number,
): Promise<DueLead[]> =>
  database.run(sql`
    SELECT id, line, queued_at AS queuedAt, message_id AS messageId, sent_to AS sentTo
    FROM forwards JOIN leads ON id = lead_id
    WHERE channel = ${channel} AND due_at IS NOT NULL AND ${condition}
    ORDER BY due_at LIMIT ${limit}`);

/** After each failure, the wait for the next try doubles. */
export function recordOutcomes(
  database: Database,
  channel: ChannelName,
  outcomes: Outcome[],
): Promise<unknown> {
  const now = Date.now();
  const retryAt = Math.max(...outcomes.map((outcome) => outcome.retryAt ?? 0));
  const record = sql`
    UPDATE forwards SET
      attempts = attempts + 1,
      error = value ->> 'error',
      sent_at = iif(value ->> 'error' IS NULL, ${now}, NULL),
      sent_to = value ->> 'sentTo',
      message_id = coalesce(value ->> 'nextEmail', message_id),
      due_at = CASE
        WHEN value ->> 'error' IS NULL OR value ->> 'isRefused' THEN NULL
        WHEN value ->> 'nextEmail' IS NOT NULL THEN ${now}
        ELSE ${now} + min(${firstWait} << min(attempts, 20), ${longestWait}) END
    FROM json_each(${outcomes})
    WHERE lead_id = value ->> 'id' AND channel = ${channel} AND due_at IS NOT NULL`;
  const postpone = sql`
    UPDATE forwards SET due_at = ${retryAt} WHERE channel = ${channel} AND due_at < ${retryAt}`;
  return retryAt > now ? database.run(record, postpone) : database.run(record);
}
