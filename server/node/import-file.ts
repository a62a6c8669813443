import { isUtf8 } from 'node:buffer';
import { appendFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { leadCount } from '#server/leads/describe.ts';
import { lineVersion } from '#server/leads/line.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { Database } from '#server/store/database.ts';
import { importLines } from '#server/store/leads.ts';
import * as files from './data-files.ts';

/** Large, since each commit rewrites much of the index of ids. */
const linesAtOnce = 10_000;

/**
 * Imports a file of leads by id, and deletes it, so that an erasure has only the database to reach.
 * An import that is cut short is simply made again. It reports on standard error, since standard
 * output is the export's.
 */
export async function importFile(database: Database, file: string): Promise<void> {
  const dataDir = dirname(file);
  const damaged: Buffer[] = [];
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
    if (entry?.id && isUtf8(bytes)) waiting.push(line);
    else if (line) damaged.push(bytes);
    if (waiting.length < linesAtOnce) continue;
    added += await importLines(database, waiting);
    waiting = [];
  }
  added += await importLines(database, waiting);

  if (damaged.length > 0) {
    const kept = files.unreadableFile(dataDir);
    await appendFile(kept, Buffer.concat([...damaged, Buffer.from('\n')]), files.privately);
    await files.flushFolder(dataDir);
    console.error(`Lines that are not whole leads (${damaged.length}) are now in ${kept}.`);
  }
  await rm(file, { force: true });
  console.error(
    `Imported ${leadCount(added)} from ${file}, and deleted it. From now on, back up with "plumbline leads --backup FILE".`,
  );
}
