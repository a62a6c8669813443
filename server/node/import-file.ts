import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { appendFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { leadCount } from '#server/leads/describe.ts';
import { lineVersion } from '#server/leads/line.ts';
import { sql, type Database } from '#server/store/database.ts';
import { countLeads } from '#server/store/find.ts';
import { importLines } from '#server/store/leads.ts';
import * as files from './data-files.ts';

/**
 * In large batches, since each commit rewrites much of the index of ids. Latin-1 keeps a damaged
 * line's own bytes. `readline` would also split at U+2028, which a message may hold.
 */
async function* readLines(file: string): AsyncGenerator<string[]> {
  let rest = '';
  for await (const chunk of createReadStream(file, { encoding: 'latin1', highWaterMark: 16e6 })) {
    const lines = `${rest}${chunk}`.split('\n');
    rest = lines.pop() ?? '';
    yield lines;
  }
  yield [rest];
}

/**
 * Imports a file of leads by id, and deletes it, so that an erasure has only the database to reach.
 * An import that is cut short is simply made again. It reports on standard error, since standard
 * output is the export's.
 */
export async function importFile(database: Database, file: string): Promise<void> {
  const dataDir = dirname(file);
  let damaged = '';
  let lineNumber = 0;
  const before = await countLeads(database);
  // In kB, so that the index of ids stays in memory.
  await database.run(sql`PRAGMA cache_size = -64000`);

  for await (const batch of readLines(file)) {
    const lines: string[] = [];
    for (const raw of batch) {
      lineNumber += 1;
      const bytes = Buffer.from(raw, 'latin1');
      const line = bytes.toString().trim();
      const entry = files.parseLine(line);
      if (Number(entry?.version) > lineVersion) {
        throw new OwnerError(
          `Line ${lineNumber} of ${file} has format ${Number(entry?.version)}. Read it with the newer version of this program that wrote it.`,
        );
      }
      if (entry?.id && isUtf8(bytes)) lines.push(line);
      else if (line) damaged += `${raw}\n`;
    }
    await importLines(database, lines);
  }

  if (damaged) {
    const kept = files.unreadableFile(dataDir);
    await appendFile(kept, Buffer.from(damaged, 'latin1'), files.privately);
    await files.flushFolder(dataDir);
    console.error(`Lines that are not whole leads are now in ${kept}.`);
  }
  const added = (await countLeads(database)) - before;
  await rm(file, { force: true });
  console.error(
    `Imported ${leadCount(added)} from ${file}, and deleted it. From now on, back up with "plumbline leads --backup FILE".`,
  );
}
