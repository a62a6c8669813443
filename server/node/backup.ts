import { existsSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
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

export async function idsIn(file: string): Promise<string[]> {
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
  const draft = `${file}.${process.pid}.partial`;
  try {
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
