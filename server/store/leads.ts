// Writes leads. Reading is in find.ts, and deleting in erasure.ts.
import type { Lead } from '#domain/lead.ts';
import type { ChannelName } from '#server/forward/channel.ts';
import { addressKey } from '#server/leads/address.ts';
import { fromLine, toLine } from '#server/leads/line.ts';
import { searchText } from '#server/leads/search.ts';
import { sql, type Database, type Statement } from './database.ts';
import { queueForwards } from './forwards.ts';

export type Status = 'new' | 'handled' | 'spam' | 'imported';

/** Leaves out a lead that is here already, or was erased. */
function insert(lines: string[], status: Status): Statement {
  const rows = lines.map((line) => {
    const lead = fromLine(line);
    const receivedAt = Date.parse(lead.receivedAt) || Date.now();
    const address = addressKey(lead.email) || null;
    return [lead.id, receivedAt, lead.trap ? 'spam' : status, address, searchText(lead), line];
  });
  return sql`
    INSERT INTO leads (id, received_at, status, address, words, line)
    SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5
    FROM json_each(${rows}) WHERE value ->> 0 NOT IN (SELECT id FROM erased)
    ON CONFLICT (id) DO NOTHING RETURNING id`;
}

/** Stores the lead and the duty to forward it together, so that a crash keeps both or neither. */
export async function addLead(
  database: Database,
  lead: Lead,
  channels: ChannelName[],
): Promise<void> {
  const isUnknown = sql`
    NOT EXISTS (SELECT 1 FROM leads WHERE id = ${lead.id})
    AND NOT EXISTS (SELECT 1 FROM erased WHERE id = ${lead.id})`;
  await database.run(
    queueForwards(lead.id, lead.trap ? [] : channels, isUnknown),
    insert([toLine(lead)], 'new'),
  );
}

/** Stores lines as they are, forwards none, and gives the number that were new here. */
export const importLines = async (database: Database, lines: string[]): Promise<number> =>
  (await database.run(insert(lines, 'imported'))).length;

/** Spam stops being forwarded, and a lead that leaves spam goes wherever it has not yet been. */
export async function setStatus(
  database: Database,
  id: string,
  status: Status,
  channels: ChannelName[],
): Promise<void> {
  const isSpam = sql`EXISTS (SELECT 1 FROM leads WHERE id = ${id} AND status = 'spam')`;
  await database.run(
    status === 'spam'
      ? sql`DELETE FROM forwards WHERE lead_id = ${id} AND sent_at IS NULL`
      : queueForwards(id, channels, isSpam),
    sql`UPDATE leads SET status = ${status} WHERE id = ${id}`,
  );
}
