// When the last backup was made.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const fileIn = (dataDir: string): string => join(dataDir, 'last-backup.json');

export function lastBackup(dataDir: string): number | undefined {
  try {
    return JSON.parse(readFileSync(fileIn(dataDir), 'utf8')).at;
  } catch {
    return undefined;
  }
}

export const noteBackup = (dataDir: string): void =>
  writeFileSync(fileIn(dataDir), JSON.stringify({ version: 1, at: Date.now() }));
