// The leads' own backup: a copy of the database, and the way back from it.
import { existsSync, renameSync, statSync } from 'node:fs';
import { chmod, copyFile, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { uptime } from '#server/store/bin.ts';
import { raw, sql, type Database } from '#server/store/database.ts';
import { idsWhere, shareErasures } from '#server/store/erasure.ts';
import { migrate } from '#server/store/migrations.ts';
import { databaseFile, flushFolder, sizeOf } from './data-files.ts';
import { openDataFolder, type DataFolder } from './data-folder.ts';
import { withWorkFolder } from './locks.ts';
import { openSqlite } from './sqlite.ts';

interface Backup {
  leads: number;
  /** Where the file that had this name has gone, if the new one could not stand in for it. */
  earlier?: string;
}

async function withFile<Result>(
  file: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = openSqlite(file);
  return work(database).finally(database.close);
}

const idsIn = (file: string): Promise<string[]> =>
  withFile(file, (database) => idsWhere(database, sql`true`));

/** Whether a file holds a lead that is not among these, or is no backup at all. */
const holdsMore = async (file: string, ids: Set<string>): Promise<boolean> =>
  sizeOf(file) > 0 &&
  idsIn(file).then(
    (held) => held.some((id) => !ids.has(id)),
    () => true,
  );

/** nightly.db gives nightly.2026-01-15.db, by the day on which it was written. */
function datedName(file: string, copy = 1): string {
  const day = statSync(file).mtime.toISOString().slice(0, 10);
  const dated = file.replace(/((\.tar)?\.\w+)?$/, `.${day}${copy > 1 ? `-${copy}` : ''}$&`);
  return existsSync(dated) ? datedName(file, copy + 1) : dated;
}

/**
 * Has `write` fill a draft, which takes the file's name only once it is whole. `write` says whether
 * an earlier file of that name must be kept, and the result is where that has gone.
 */
export async function writeBeside(
  file: string,
  write: (draft: string) => Promise<boolean>,
): Promise<string | undefined> {
  const draft = `${file}.partial`;
  try {
    // Backups take turns, so any draft is that of one that was killed.
    await rm(draft, { force: true });
    const copy = await open(draft, 'wx', 0o600);
    const mustKeep = await write(draft)
      .finally(() => copy.sync())
      .finally(() => copy.close());
    const earlier = mustKeep && existsSync(file) ? datedName(file) : undefined;
    if (earlier) await rename(file, earlier);
    await rename(draft, file);
    await flushFolder(dirname(file));
    return earlier;
  } finally {
    await rm(draft, { force: true });
  }
}

/** An earlier backup is replaced only by one that is whole, and has all its leads but the erased. */
export async function writeBackup(
  { database, erasures }: DataFolder,
  file: string,
): Promise<Backup> {
  let ids: string[] = [];
  const earlier = await writeBeside(file, async (draft) => {
    await database.copyTo(draft);
    ids = await idsIn(draft);
    const mustKeep = await holdsMore(file, new Set([...ids, ...(await erasures.all())]));
    if (mustKeep && ids.length === 0) throw new Error('The inbox is empty, and that file is not');
    return mustKeep;
  });
  return { leads: ids.length, earlier };
}

async function isDamaged(file: string): Promise<boolean> {
  try {
    const check = sql`SELECT 1 FROM pragma_quick_check WHERE quick_check != 'ok'`;
    return (await withFile(file, (database) => database.run(check))).length > 0;
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(Object(error).code)) return true;
    throw error;
  }
}

/** Brings a copy of a backup to today's format, or says why it cannot be restored. */
export async function prepareLeads(copy: string): Promise<void> {
  if (await isDamaged(copy)) throw new OwnerError('Its leads are damaged');
  await idsIn(copy).catch(() => Promise.reject(new OwnerError('It is not a backup of leads')));
  await withFile(copy, migrate);
}

export interface RestoredLeads {
  /** How many the inbox lacked. */
  added: number;
  /** Where the inbox's file has gone, if it could not be read. */
  setAside?: string;
}

/**
 * Adds the leads of a prepared copy that the inbox lacks. Those that it has stay as they are, so a
 * restore loses no later lead or note. One that returns to the bin starts its days there afresh.
 */
export async function addLeads(dataDir: string, copy: string): Promise<RestoredLeads> {
  const file = databaseFile(dataDir);
  let setAside: string | undefined;
  if (existsSync(file) && (await isDamaged(file))) {
    setAside = join(dataDir, `leads.unreadable.${Date.now()}.db`);
    renameSync(file, setAside);
  }

  const folder = await openDataFolder(dataDir);
  const { database } = folder;
  try {
    await withFile(copy, (backup) => shareErasures(folder, backup));
    const names = await database.run<{ name: string }>(
      sql`SELECT name FROM pragma_table_info('leads') WHERE name NOT IN ('number', 'binned_at')`,
    );
    const columns = raw(names.map(({ name }) => name).join());
    const known = sql`(SELECT id FROM main.leads UNION ALL SELECT id FROM main.erased)`;
    const [row] = await database.run<{ added: number }>(
      sql`ATTACH ${copy} AS backup`,
      sql`INSERT INTO forwards SELECT * FROM backup.forwards WHERE lead_id NOT IN ${known}`,
      sql`INSERT INTO leads (${columns}, binned_at)
          SELECT ${columns}, iif(bin IS NULL, NULL, ${uptime()})
          FROM backup.leads WHERE id NOT IN ${known} ORDER BY number`,
      sql`SELECT changes() AS added`,
    );
    return { added: row?.added ?? 0, setAside };
  } finally {
    await database.close();
  }
}

export function notRestored(source: string, { message }: Error): never {
  const cause = message.replace(/\.?$/, '.');
  throw new OwnerError(`${source} was not restored, and nothing has changed. ${cause}`);
}

export const restoreLeads = (dataDir: string, source: string): Promise<RestoredLeads> =>
  withWorkFolder(dataDir, async (work) => {
    const copy = databaseFile(work);
    await copyFile(source, copy)
      .then(() => chmod(copy, 0o600))
      .then(() => prepareLeads(copy))
      .catch((error: Error) => notRestored(source, error));
    return addLeads(dataDir, copy);
  });
