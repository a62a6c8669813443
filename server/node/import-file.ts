import { rename } from 'node:fs/promises';
import { lineVersion } from '#server/leads/line.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { Database } from '#server/store/database.ts';
import { importLines } from '#server/store/leads.ts';
import * as files from './data-files.ts';

/** Large, since each commit rewrites much of the index of ids. */
const linesAtOnce = 10_000;

/**
 * Imports `leads.jsonl` by id, then renames it. An import that is cut short is simply made again.
 * Gives what the owner should be told.
 */
export async function importFile(database: Database, dataDir: string): Promise<string[]> {
  const file = files.linesFile(dataDir);
  const damaged: number[] = [];
  let waiting: string[] = [];
  let lineNumber = 0;
  let added = 0;

  for await (const bytes of files.readLines(file)) {
    lineNumber += 1;
    const line = String(bytes).trim();
    const entry = files.parseLine(line);
    if (Number(entry?.version) > lineVersion) {
      throw new OwnerError(
        `Line ${lineNumber} of ${file} has format ${Number(entry?.version)}. Read it with the newer version of this program that wrote it.`,
      );
    }
    if (entry) waiting.push(line);
    else if (line) damaged.push(lineNumber);
    if (waiting.length < linesAtOnce) continue;
    added += await importLines(database, waiting);
    waiting = [];
  }
  added += await importLines(database, waiting);

  const kept = files.freeImportedFile(dataDir);
  await rename(file, kept);
  return [
    `Imported ${added} ${added === 1 ? 'lead' : 'leads'} from ${file}, which is now ${kept}.`,
    ...damaged.map((number) => `Line ${number} of ${kept} is not a whole lead. It stays there.`),
    `From now on, back up ${files.databaseFile(dataDir)} (with "leads --backup FILE") and, once it exists, ${files.erasedFile(dataDir)}.`,
  ];
}
