import { existsSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, format, parse } from 'node:path';
import { sql } from '#server/store/database.ts';
import { idsWhere } from '#server/store/erasure.ts';
import { flushFolder } from './data-files.ts';
import type { DataFolder } from './data-folder.ts';
import { openSqlite } from './sqlite.ts';

interface Backup {
  leads: number;
  /** Where the file that had this name has gone, if the new one could not stand in for it. */
  earlier?: string;
}

function idsIn(file: string): Promise<string[]> {
  const database = openSqlite(file);
  return idsWhere(database, sql`true`).finally(database.close);
}

/** Whether a file holds a lead that is not among these, or is no backup at all. */
async function holdsMore(file: string, ids: Set<string>): Promise<boolean> {
  if (!existsSync(file) || !statSync(file).isFile()) return false;
  try {
    return (await idsIn(file)).some((id) => !ids.has(id));
  } catch {
    return true;
  }
}

/** nightly.db gives nightly.2026-01-15.db, by the day on which it was written. */
function datedName(file: string, copy = 1): string {
  const { dir, name, ext } = parse(file);
  const day = statSync(file).mtime.toISOString().slice(0, 10);
  const dated = format({ dir, name: `${name}.${day}${copy > 1 ? `-${copy}` : ''}`, ext });
  return existsSync(dated) ? datedName(file, copy + 1) : dated;
}

/** An earlier backup is replaced only by one that is whole, and has all its leads but the erased. */
export async function writeBackup(
  { database, erasures }: DataFolder,
  file: string,
): Promise<Backup> {
  const draft = `${file}.${process.pid}.partial`;
  try {
    const copy = await open(draft, 'wx', 0o600);
    await database
      .copyTo(draft)
      .then(() => copy.sync())
      .finally(() => copy.close());

    const ids = await idsIn(draft);
    const mustKeep = await holdsMore(file, new Set([...ids, ...(await erasures.all())]));
    if (mustKeep && ids.length === 0) throw new Error('The inbox is empty, and that file is not');
    const earlier = mustKeep ? datedName(file) : undefined;
    if (earlier) await rename(file, earlier);
    await rename(draft, file);
    await flushFolder(dirname(file));
    return { leads: ids.length, earlier };
  } finally {
    await rm(draft, { force: true });
  }
}
