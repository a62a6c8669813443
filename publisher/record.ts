// Writes the record of translations, the one file that publishing changes in the content folder.
import { accessSync, constants, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { recordName } from './content/translations.ts';
import { isPackaged } from './places.ts';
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

export function saveRecord(contentDir: string, text: string): void {
  const file = join(contentDir, recordName);
  // Renamed into place, so that it is never half written.
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new OwnerError(`${file} cannot be saved. (${(error as Error).message})`);
  }
}
