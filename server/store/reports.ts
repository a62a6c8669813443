// Counts for the pages of sources and events. Spam and the bin count nowhere.
import { originParts, type Origin } from '#server/leads/describe.ts';
import { joined, sql, type Database } from './database.ts';
import { reindex } from './leads.ts';

export interface Tally {
  name: string;
  leads: number;
  wins: number;
}

/** In the words of the index `leads_by_origin`, which SQLite would otherwise not use. */
export const isGenuine = sql`bin IS NULL AND status != 'spam'`;

export type OriginTallies = Record<keyof Origin, Tally[]>;

/** For each part of an origin, the values with the most wins and then the most leads. */
export async function tallyOrigins(database: Database, limit: number): Promise<OriginTallies> {
  await reindex(database);
  const best = originParts.map(
    (part, place) => sql`SELECT * FROM (
      SELECT ${part} AS part, origin ->> ${`$[${place}]`} AS name,
        sum(leads) AS leads, sum(wins) AS wins
      FROM origins GROUP BY name ORDER BY wins DESC, leads DESC, name LIMIT ${limit})`,
  );
  const rows = await database.run<Tally & { part: string }>(sql`
    WITH origins AS MATERIALIZED (
      SELECT origin, count(*) AS leads, sum(outcome IS 'won') AS wins
      FROM leads INDEXED BY leads_by_origin WHERE ${isGenuine} GROUP BY origin)
    ${joined(best, ' UNION ALL ')}`);
  return Object.fromEntries(
    originParts.map((part) => [part, rows.filter((row) => row.part === part)]),
  ) as Record<keyof Origin, typeof rows>;
}

export interface Period {
  name: string;
  from: number;
  until: number;
}

/** A win counts in the period in which its lead arrived. */
export function tallyPeriods(database: Database, periods: Period[]): Promise<Tally[]> {
  const within = sql`bin IS NULL AND received_at >= value ->> 'from'
    AND received_at < value ->> 'until' AND status IN ('new', 'handled', 'imported')`;
  return database.run(sql`
    SELECT value ->> 'name' AS name,
      (SELECT count(*) FROM leads INDEXED BY leads_by_status WHERE ${within}) AS leads,
      (SELECT count(*) FROM leads INDEXED BY leads_won WHERE outcome = 'won' AND ${within}) AS wins
    FROM json_each(${periods}) ORDER BY key`);
}

export interface EventTally {
  id: string;
  name: string;
  registrations: number;
  /** When the last of them arrived. */
  latest: number;
}

/** The events with the latest registrations, each under the name that it had at the last. */
export async function tallyEvents(database: Database): Promise<EventTally[]> {
  await reindex(database);
  return database.run(sql`
    SELECT events.id, coalesce(line ->> '$.event.name', '') AS name, registrations, latest
    FROM (
      SELECT event AS id, count(*) AS registrations, max(received_at) AS latest, number
      FROM leads INDEXED BY leads_by_event WHERE event IS NOT NULL AND ${isGenuine}
      GROUP BY event ORDER BY latest DESC LIMIT 100
    ) AS events JOIN leads USING (number) ORDER BY latest DESC`);
}
