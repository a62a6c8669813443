import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import { OwnerError } from '#domain/owner-error.ts';
import { finishErasures, type ErasureLog } from '#server/store/erasure.ts';
import { migrate } from '#server/store/migrations.ts';
import * as files from './data-files.ts';
import { followFile } from './database-file.ts';
import { importFile } from './import-file.ts';
import { clearAbandonedWork } from './locks.ts';
import type { Connection } from './sqlite.ts';

export interface DataFolder {
  database: Connection;
  erasures: ErasureLog;
}

/** `erased.jsonl` has a line for each entry of the log. */
function erasureFile(dataDir: string): ErasureLog {
  const file = files.erasedFile(dataDir);

  async function all(): Promise<string[]> {
    const text = existsSync(file) ? await readFile(file, 'utf8') : '';
    return text.split('\n').flatMap((line) => (line && files.parseLine(line)?.id) || []);
  }

  return {
    all,
    last: async () => (await all()).at(-1),
    async add(ids) {
      // Each write starts a new line, in case a crash cut the last one short.
      const lines = ids.map((id) => `\n${JSON.stringify({ version: 1, id })}`);
      await appendFile(file, lines.join(''), files.privately);
      await files.flushFolder(dataDir);
      clearAbandonedWork(dataDir);
    },
  };
}

/** Opens the inbox for the server or a command, after any import or unfinished erasure. */
export async function openDataFolder(dataDir: string): Promise<DataFolder> {
  const erasures = erasureFile(dataDir);
  const database = followFile(files.databaseFile(dataDir), async (opened) => {
    await migrate(opened);
    await finishErasures({ database: opened, erasures });
  });

  try {
    // Opens and migrates the file now, so that a fault shows at the start.
    await database.run();
    clearAbandonedWork(dataDir);
    for (const file of files.filesToImport(dataDir)) await importFile(database, file);
    return { database, erasures };
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException;
    // The pages stay up, and the file is tried again at each use.
    if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT)/.test(code)) {
      console.error(`No lead can be stored until there is room in ${dataDir}. (${message})`);
      return { database, erasures };
    }
    await database.close();
    if (error instanceof OwnerError) throw error;
    throw new OwnerError(`Leads cannot be kept in ${dataDir}. Check DATA_DIR. (${message})`);
  }
}
