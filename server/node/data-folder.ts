import { existsSync } from 'node:fs';
import { OwnerError } from '#domain/owner-error.ts';
import { eraseExpired, finishErasures, type ErasureLog } from '#server/store/erasure.ts';
import { migrate } from '#server/store/migrations.ts';
import { databaseFile, linesFile } from './data-files.ts';
import { followFile } from './database-file.ts';
import { erasureFile } from './erasure-file.ts';
import { importFile } from './import-file.ts';
import type { Connection } from './sqlite.ts';

export interface DataFolder {
  database: Connection;
  erasures: ErasureLog;
}

/** Opens the inbox for the server or a command, after any import or erasure that is due. */
export async function openDataFolder(dataDir: string, retentionDays?: number): Promise<DataFolder> {
  const erasures = erasureFile(dataDir);
  const database = followFile(databaseFile(dataDir), async (opened) => {
    await migrate(opened);
    await finishErasures({ database: opened, erasures });
  });

  try {
    // Opens and migrates the file now, so that a fault shows at the start.
    await database.run();
    if (existsSync(linesFile(dataDir))) {
      // Standard output is left to the export.
      for (const note of await importFile(database, dataDir)) console.error(note);
      const erased = await erasures.all();
      if (erased.length > 0) await erasures.scrub(erased);
    }
    await eraseExpired({ database, erasures }, retentionDays);
    return { database, erasures };
  } catch (error) {
    await database.close();
    if (error instanceof OwnerError) throw error;
    const { message } = error as Error;
    throw new OwnerError(`Leads cannot be kept in ${dataDir}. Check DATA_DIR. (${message})`);
  }
}
