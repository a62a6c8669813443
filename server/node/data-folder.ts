import { OwnerError } from '#domain/owner-error.ts';
import { finishErasures, type ErasureLog } from '#server/store/erasure.ts';
import { migrate } from '#server/store/migrations.ts';
import { databaseFile, filesToImport } from './data-files.ts';
import { followFile } from './database-file.ts';
import { erasureFile } from './erasure-file.ts';
import { importFile } from './import-file.ts';
import type { Connection } from './sqlite.ts';

export interface DataFolder {
  database: Connection;
  erasures: ErasureLog;
}

/** Opens the inbox for the server or a command, after any import or unfinished erasure. */
export async function openDataFolder(dataDir: string): Promise<DataFolder> {
  const erasures = erasureFile(dataDir);
  const database = followFile(databaseFile(dataDir), async (opened) => {
    await migrate(opened);
    await finishErasures({ database: opened, erasures });
  });

  try {
    // Opens and migrates the file now, so that a fault shows at the start.
    await database.run();
    for (const file of filesToImport(dataDir)) await importFile(database, file);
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
