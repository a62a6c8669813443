// Makes a backup, for the command and for the owner's download.
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { ReadableStream } from 'node:stream/web';
import { Hono } from 'hono';
import type { Environment } from '#domain/settings.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { ownerOnly } from '#server/accounts/gate.ts';
import { writeBackup } from '#server/node/backup.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { openDataFolder } from '#server/node/data-folder.ts';
import { accountPaths } from '#server/paths.ts';
import type { AppEnv } from '#server/platform.ts';
import { pack } from './archive.ts';
import { copyParts, foldersIn, manifestOf, withSiteAtRest } from './contents.ts';
import { noteBackup } from './last.ts';

/** The archive is there only until `take` has finished. */
export const makeBackup = <Result>(
  settings: BuildSettings,
  environment: Environment,
  take: (archive: string, leads: number) => Promise<Result>,
): Promise<Result> =>
  withSiteAtRest(settings, async (work) => {
    const [folder, archive] = [join(work, 'files'), join(work, 'backup.tar.gz')];
    const copy = foldersIn(folder);
    await copyParts(settings, copy);
    const inbox = await openDataFolder(settings.dataDir);
    const { leads } = await writeBackup(inbox, databaseFile(copy.dataDir)).finally(
      inbox.database.close,
    );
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
    return context.body(ReadableStream.from(chunks()) as globalThis.ReadableStream, 200, {
      'Content-Type': 'application/gzip',
      'Content-Length': String(size),
      'Content-Disposition': `attachment; filename="backup-${day}.tar.gz"`,
    });
  });
