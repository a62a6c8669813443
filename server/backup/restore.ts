// Puts a backup in place. All that can refuse it comes before the first change.
import { existsSync, rmSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import type { Environment } from '#domain/settings.ts';
import { keepUnlisted } from '#publisher/attestations/issued.ts';
import { carryOver } from '#publisher/attestations/standing.ts';
import { holds, writeWhole } from '#publisher/places.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { addUsers } from '#server/accounts/users.ts';
import { addLeads, notRestored, prepareLeads, type RestoredLeads } from '#server/node/backup.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { withAccounts } from '#server/node/sign-ins.ts';
import { readManifest, unpack, writeManifest, type Manifest } from './archive.ts';
import * as contents from './contents.ts';

interface Prepared extends Manifest {
  /** The clients that the backup lists in public, and this machine no longer does. */
  unlisted: string[];
}

export interface Restored extends Prepared {
  /** The folder with what was replaced. It can be restored in turn. */
  kept: string;
  /** Absent for such a folder, which has none. */
  leads?: RestoredLeads;
}

async function prepare(source: string, work: string, here: contents.Folders): Promise<Prepared> {
  const isFolder = statSync(source).isDirectory();
  if (isFolder) {
    await readManifest(source);
    await cp(source, work, { recursive: true });
  }
  const manifest = await (isFolder ? readManifest(work) : unpack(source, work));
  const backup = contents.foldersIn(work);
  const leads = databaseFile(backup.dataDir);
  if (existsSync(leads)) await prepareLeads(leads);
  await carryOver(here.contentDir, backup.contentDir);
  const unlisted = await keepUnlisted(here, backup.contentDir);

  for (const [files, { folder }] of contents.pairsOf(backup, here)) {
    const paths = [...files.keys()].map((name) => dirname(join(folder, name)));
    const outside = paths.find((path) => !holds(folder, path));
    if (outside) throw new OwnerError(`${outside} is a link that leads out of ${folder}`);
  }
  return { ...manifest, unlisted };
}

/** File by file, so that a folder may be a mounted disk, and keeps its hidden files, such as .git. */
function replaceFiles(backup: contents.Folders, here: contents.Folders): void {
  for (const [files, { folder, files: present }] of contents.pairsOf(backup, here)) {
    // What the firm has issued since stays on its list.
    const isAddedTo = folder === join(here.dataDir, 'attestations');
    const mode = holds(here.dataDir, folder) ? 0o600 : 0o644;
    for (const [name, { path }] of present) if (!files.has(name) && !isAddedTo) rmSync(path);
    for (const [name, file] of files) {
      const old = present.get(name);
      if (!old || (old.hash !== file.hash && !isAddedTo))
        writeWhole(old?.path ?? join(folder, name), file.read(), mode);
    }
  }
}

/** `source` is an archive, or a folder that an earlier restore kept. */
export const restore = (
  source: string,
  settings: BuildSettings,
  environment: Environment,
): Promise<Restored> =>
  contents.withSiteAtRest(settings, async (work) => {
    const { dataDir } = settings;
    const manifest = await prepare(source, work, settings).catch((error: Error) =>
      notRestored(source, error),
    );
    const former = await contents.manifestOf(settings, environment);
    const kept = join(dataDir, 'replaced', former.at.replaceAll(':', '-'));
    const backup = contents.foldersIn(work);
    const copy = databaseFile(backup.dataDir);
    try {
      await contents.copyParts(settings, contents.foldersIn(kept));
      await writeManifest(kept, former);
      replaceFiles(backup, settings);
      await withAccounts(dataDir, (store) => addUsers(store, manifest.users));
      const leads = existsSync(copy) ? await addLeads(dataDir, copy) : undefined;
      return { ...manifest, kept, leads };
    } catch (error) {
      throw new OwnerError(
        `The restore stopped part of the way. Mend the cause, and run it again. Whatever it replaced is in ${kept}. (${(error as Error).message})`,
      );
    }
  });
