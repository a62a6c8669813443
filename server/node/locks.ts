import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';

export interface Locks {
  /** Whether this process has the lock. It takes a free one, and keeps it. */
  holds: (name: string) => boolean;
  release: () => void;
}

/**
 * Locks between the processes that share a folder. Each is an open transaction on an empty file:
 * it needs no room on the disk, and the system frees it the moment that its holder dies.
 */
export function openLocks(folder: string): Locks {
  const files = new Map<string, Sqlite.Database>();
  return {
    holds(name) {
      const file = files.get(name) ?? new Sqlite(join(folder, `${name}.lock`), { timeout: 0 });
      files.set(name, file);
      try {
        if (!file.inTransaction) file.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      } catch (error) {
        if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
      }
      return file.inTransaction;
    },
    release() {
      for (const file of files.values()) file.close();
      files.clear();
    },
  };
}

const workFolder = (dataDir: string): string => join(dataDir, 'backup.partial');

/** Gives a backup or a restore an empty, private folder, once any other has finished. */
export async function withWorkFolder<Result>(
  dataDir: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = workFolder(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const locks = openLocks(dataDir);
  while (!locks.holds('backup')) await sleep(50);
  try {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { mode: 0o700 });
    return await work(folder);
  } finally {
    locks.release();
    clearAbandonedWork(dataDir);
  }
}

/** One that was killed leaves its copy of the leads there, where no erasure would find them. */
export function clearAbandonedWork(dataDir: string): void {
  if (!existsSync(workFolder(dataDir))) return;
  const locks = openLocks(dataDir);
  try {
    if (locks.holds('backup')) rmSync(workFolder(dataDir), { recursive: true, force: true });
  } finally {
    locks.release();
  }
}
