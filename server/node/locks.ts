import { join } from 'node:path';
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
