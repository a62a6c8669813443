// Decides which leads share an email, so that a flood becomes a few summaries.
import { sql, type Database } from '#server/store/database.ts';
import { isDue, waitingLeads, type DueLead } from '#server/store/forwards.ts';

export interface Email {
  /** Its Message-ID, the same on every try. */
  id: string;
  leads: DueLead[];
}

const hour = 3_600_000;
/** So many emails in an hour go at once. Each further one waits twice as long as the one before. */
const promptEmails = 5;
const firstGap = 10_000;
const longestGap = 900_000;
const leadsInSummary = 1000;

/** An email that failed goes again with the same id and the same leads. */
async function emailToRepeat(database: Database): Promise<Email[]> {
  const isRepeat = sql`message_id IS NOT NULL AND ${isDue()}`;
  const [first] = await waitingLeads(database, 'email', isRepeat, 1);
  const id = first?.messageId;
  if (!id) return [];
  const leads = await waitingLeads(database, 'email', sql`message_id = ${id}`, leadsInSummary);
  return [{ id, leads }];
}

/** How many new emails may be made now. */
async function allowance(database: Database): Promise<number> {
  const now = Date.now();
  const [lastHour] = await database.run<{ made: number; latest: number }>(sql`
    SELECT count(*) AS made, max(message_at) AS latest
    FROM forwards WHERE message_at BETWEEN ${now - hour} AND ${now}`);
  const { made = 0, latest = 0 } = lastHour ?? {};
  if (made < promptEmails) return promptEmails - made;
  const gap = Math.min(firstGap * 2 ** (made - promptEmails), longestGap);
  return now >= latest + gap ? 1 : 0;
}

/** Mail programs hide a repeated id, so the time of queuing gives "Forward again" a new one. */
const emailOf = (leads: DueLead[]): Email => ({
  id: `${leads.length > 1 ? `summary-${leads.length}.` : ''}${leads[0]?.id}.${leads[0]?.queuedAt}`,
  leads,
});

export function halvesOf({ leads }: Email): Email[] {
  const middle = Math.ceil(leads.length / 2);
  return [leads.slice(0, middle), leads.slice(middle)].map(emailOf);
}

async function newEmails(database: Database): Promise<Email[]> {
  const allowed = await allowance(database);
  if (allowed === 0) return [];
  const due = await waitingLeads(database, 'email', sql`message_id IS NULL`, leadsInSummary);
  if (due.length === 0) return [];

  const emails = due.length > allowed ? [emailOf(due)] : due.map((lead) => emailOf([lead]));
  // Only an email's first lead bears the time, so that counting emails reads few rows.
  const places = emails.flatMap(({ id, leads }) =>
    leads.map((lead, place) => [lead.id, id, place === 0 ? Date.now() : null]),
  );
  await database.run(sql`
    UPDATE forwards SET message_id = value ->> 1, message_at = value ->> 2
    FROM json_each(${places}) WHERE lead_id = value ->> 0 AND channel = 'email'`);
  return emails;
}

export const dueEmails = async (database: Database): Promise<Email[]> => [
  ...(await emailToRepeat(database)),
  ...(await newEmails(database)),
];
