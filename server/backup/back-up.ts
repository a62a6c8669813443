// Makes a backup, for the command and for the owner's download.
import { existsSync } from 'node:fs';
import { copyFile, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Hono } from 'hono';
import type { Environment } from '#domain/settings.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { ownerOnly } from '#server/accounts/gate.ts';
import { accountPaths } from '#server/accounts/paths.ts';
import { databaseFile, erasedFile } from '#server/node/data-files.ts';
import { openDataFolder } from '#server/node/data-folder.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import type { AppEnv } from '#server/platform.ts';
import { countLeads } from '#server/store/find.ts';
import { pack } from './archive.ts';
import { copyParts, foldersIn, manifestOf, withWorkFolder } from './contents.ts';
import { noteBackup } from './last.ts';

/** Gives their number. With none, there is no file, and a restore leaves the inbox as it is. */
async function copyLeads(from: string, to: string): Promise<number> {
  const { database } = await openDataFolder(from);
  await database.copyTo(databaseFile(to)).finally(database.close);
  // After the leads, so that it names every erasure that they have obeyed.
  if (existsSync(erasedFile(from))) await copyFile(erasedFile(from), erasedFile(to));
  const copy = openSqlite(databaseFile(to));
  const count = await countLeads(copy).finally(copy.close);
  await rm(`${databaseFile(to)}-journal`, { force: true });
  if (count === 0) await rm(databaseFile(to));
  return count;
}

/** The archive is there only until `take` has finished. */
export const makeBackup = <Result>(
  settings: BuildSettings,
  environment: Environment,
  take: (archive: string, leads: number) => Promise<Result>,
): Promise<Result> =>
  withWorkFolder(settings, async (work) => {
    const [folder, archive] = [join(work, 'files'), join(work, 'backup.tar.gz')];
    const copy = foldersIn(folder);
    await copyParts(settings, copy);
    const leads = await copyLeads(settings.dataDir, copy.dataDir);
    await pack(folder, await manifestOf(settings, environment), archive);
    return take(archive, leads);
  });

export const backupRoutes = (
  settings: () => BuildSettings,
  environment: Environment,
): Hono<AppEnv> =>
  new Hono<AppEnv>().post(accountPaths.backup, ownerOnly, async (context) => {
    // An open file outlasts its name, so a slow download holds nothing up and leaves nothing behind.
    const file = await makeBackup(settings(), environment, (archive) => open(archive));
    const { size } = await file.stat();
    async function* chunks(): AsyncGenerator<Buffer> {
      yield* file.createReadStream();
      noteBackup(settings().dataDir);
    }
    const day = new Date().toISOString().slice(0, 10);
    return context.body(Readable.toWeb(Readable.from(chunks())) as ReadableStream, 200, {
      'Content-Type': 'application/gzip',
      'Content-Length': String(size),
      'Content-Disposition': `attachment; filename="backup-${day}.tar.gz"`,
    });
  });
