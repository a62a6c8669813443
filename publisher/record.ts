// Writes the record of translations, the one file that publishing changes in the content folder.
import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { recordName } from './content/translation-record.ts';
import { isPackaged, writeContent } from './places.ts';
import type { BuildSettings } from './settings.ts';

/** Whether what this publishing would record is lost to the next. */
export function isRecordFrozen({ contentDir, isCi }: BuildSettings): boolean {
  try {
    accessSync(contentDir, constants.W_OK);
    return isCi || isPackaged(contentDir);
  } catch {
    return true;
  }
}

export function saveRecord(contentDir: string, record: Buffer): void {
  const file = join(contentDir, recordName);
  try {
    writeContent(file, record);
  } catch (error) {
    throw new OwnerError(`${file} cannot be saved. (${(error as Error).message})`);
  }
}
