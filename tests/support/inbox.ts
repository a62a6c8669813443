import { Hono } from 'hono';
import { contextStorage } from 'hono/context-storage';
import type { StoredLead } from '#server/leads/line.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { sql } from '#server/store/database.ts';

/** What the inbox's file holds, oldest first, read past the server. */
export async function storedLeads(dataDir: string) {
  const database = openSqlite(databaseFile(dataDir));
  const rows = await database.run<{ line: string }>(sql`SELECT line FROM leads ORDER BY number`);
  await database.close();
  return rows.map(({ line }) => JSON.parse(line) as StoredLead);
}

/** A part of the desk, as a request to this site would get it. */
export async function rendered(site: object, part: () => unknown) {
  const app = new Hono().use(contextStorage(), (context) => {
    context.set('platform', { site: () => site, signIns: {} });
    return context.html(part());
  });
  return (await app.request('/')).text();
}
