// What the partners add to a lead. It lies in the lead's own row, so it goes wherever that goes.
import { z } from 'zod';
import { shortDate } from '#domain/dates.ts';
import { printable } from '#server/leads/line.ts';
import { sql, type Database } from './database.ts';

export const outcomes = ['won', 'lost'] as const;

const noteSchema = z.object({
  /** ISO 8601. */
  at: z.string(),
  /** Absent where everyone signs in with one password. */
  by: z.string().optional(),
  text: z.string(),
});
export type Note = z.infer<typeof noteSchema>;

const planSchema = z.object({
  /** A partner's name. */
  owner: z.string().nullable().catch(null),
  /** As yyyy-mm-dd. */
  followUp: z.string().nullable().catch(null),
  outcome: z.enum(outcomes).nullable().catch(null),
});
export type Plan = z.infer<typeof planSchema>;

export interface Work extends Plan {
  /** A JSON list, oldest first. */
  notes: string | null;
}

export const workColumns = sql`owner, follow_up AS followUp, outcome, notes`;

export const notesOf = ({ notes }: Work): Note[] => JSON.parse(notes ?? '[]');

/** Reads the `work` of an exported line. */
export const workSchema = planSchema.extend({
  notes: z
    .array(noteSchema)
    .min(1)
    .transform((notes): string | null => JSON.stringify(notes))
    .catch(null),
});

/** What the work adds to the words that a lead is found by. */
export const workWords = (work: Work): string[] =>
  [
    work.owner ?? '',
    work.outcome ?? '',
    shortDate(work.followUp ?? ''),
    ...notesOf(work).map(({ text }) => text),
  ].map(printable);

/**
 * Writes only the parts that are given, so that two partners do not undo each other. Any of them
 * but a new owner shows that the lead is being handled.
 */
export function saveWork(
  database: Database,
  id: string,
  changes: Partial<Plan>,
  note?: Note,
): Promise<unknown> {
  const { owner, outcome } = changes;
  // An outcome ends the follow-up that was planned.
  const { followUp = outcome ? null : undefined } = changes;
  const updates = [
    owner !== undefined && sql`owner = ${owner}`,
    followUp !== undefined && sql`follow_up = ${followUp}`,
    outcome !== undefined && sql`outcome = ${outcome}`,
    // A double tap adds one note.
    note &&
      sql`notes = iif(
        notes ->> '$[#-1].text' = ${note.text} AND notes ->> '$[#-1].by' IS ${note.by ?? null}
          AND unixepoch(${note.at}) - unixepoch(notes ->> '$[#-1].at') < 60,
        notes, json_insert(coalesce(notes, '[]'), '$[#]', json(${JSON.stringify(note)})))`,
    (note || followUp || outcome) && sql`status = iif(status = 'spam', status, 'handled')`,
    sql`is_indexed = 0`,
  ];
  return database.run(
    ...updates.flatMap((update) =>
      update ? sql`UPDATE leads SET ${update} WHERE id = ${id}` : [],
    ),
  );
}

/** Notes keep the name under which they were written. */
export const renameOwner = (database: Database, from: string, to: string): Promise<unknown> =>
  database.run(sql`UPDATE leads SET owner = ${to}, is_indexed = 0 WHERE owner = ${from}`);

/** The names that have been given a lead. */
export async function ownerNames(database: Database): Promise<string[]> {
  const rows = await database.run<{ owner: string }>(
    sql`SELECT DISTINCT owner FROM leads WHERE owner IS NOT NULL ORDER BY owner LIMIT 50`,
  );
  return rows.map(({ owner }) => owner);
}
