import { OwnerError } from '#domain/owner-error.ts';
import { finishErasures, type ErasureLog } from '#server/store/erasure.ts';
import { migrate } from '#server/store/migrations.ts';
import { databaseFile, filesToImport, replacedInboxes } from './data-files.ts';
import { followFile } from './database-file.ts';
import { erasureFile } from './erasure-file.ts';
import { importFile } from './import-file.ts';
import type { Connection } from './sqlite.ts';

export interface DataFolder {
  database: Connection;
  erasures: ErasureLog;
}

const openInboxFile = (file: string, erasures: ErasureLog): Connection =>
  followFile(file, async (opened) => {
    await migrate(opened);
    await finishErasures({ database: opened, erasures });
  });

/** Erasure reaches the copies that restores have kept. Opening one is what applies the log. */
async function eraseInReplaced(dataDir: string): Promise<void> {
  for (const file of replacedInboxes(dataDir)) {
    const database = openInboxFile(file, erasureFile(dataDir));
    await database
      .run()
      .catch(({ message }: Error) =>
        console.error(`No erasure reaches ${file}, so delete it. (${message})`),
      )
      .finally(database.close);
  }
}

/** Opens the inbox for the server or a command, after any import or unfinished erasure. */
export async function openDataFolder(dataDir: string): Promise<DataFolder> {
  const log = erasureFile(dataDir);
  const erasures: ErasureLog = {
    ...log,
    add: (ids) => log.add(ids).then(() => eraseInReplaced(dataDir)),
  };
  const database = openInboxFile(databaseFile(dataDir), erasures);

  try {
    // Opens and migrates the file now, so that a fault shows at the start.
    await database.run();
    await eraseInReplaced(dataDir);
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
