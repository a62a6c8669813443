// Puts a backup in place. All that can refuse it comes before the first change.
import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { chmod, cp } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import type { Environment } from '#domain/settings.ts';
import { carryOver } from '#publisher/attestations/standing.ts';
import { holds } from '#publisher/places.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { addUsers } from '#server/accounts/users.ts';
import { writeWhole } from '#server/editor/transaction.ts';
import { idsIn } from '#server/node/backup.ts';
import { databaseFile, flushFolder, replacedDir } from '#server/node/data-files.ts';
import { openDataFolder } from '#server/node/data-folder.ts';
import { erasureFile } from '#server/node/erasure-file.ts';
import { withAccounts } from '#server/node/sign-ins.ts';
import { readManifest, unpack, writeManifest, type Manifest } from './archive.ts';
import * as contents from './contents.ts';

export interface Restored extends Manifest {
  /** The folder with what was replaced. It can be restored in turn. */
  kept: string;
  /** Absent if the backup holds none, and the inbox was left as it was. */
  leads?: { restored: number; onlyKept: number };
}

async function prepare(source: string, work: string, here: contents.Folders): Promise<Manifest> {
  const isFolder = statSync(source).isDirectory();
  if (isFolder) {
    await readManifest(source);
    await cp(source, work, { recursive: true });
  }
  const manifest = await (isFolder ? readManifest(work) : unpack(source, work));
  const backup = contents.foldersIn(work);
  // Brings the leads to today's format, or refuses a newer one.
  if (existsSync(databaseFile(backup.dataDir)))
    await (await openDataFolder(backup.dataDir)).database.close();
  await carryOver(here.contentDir, backup.contentDir);

  const [sources, targets] = [contents.partsOf(backup), contents.partsOf(here)];
  for (const part of contents.partNames) {
    const { folder } = targets[part];
    const paths = [...sources[part].files.keys()].map((name) => dirname(join(folder, name)));
    const outside = paths.find((path) => !holds(folder, path));
    if (outside) throw new OwnerError(`${outside} is a link that leads out of ${folder}`);
  }
  return manifest;
}

/** File by file, so that a folder may be a mounted disk, and keeps its hidden files, such as .git. */
function replaceFiles(backup: contents.Folders, here: contents.Folders): void {
  const [sources, targets] = [contents.partsOf(backup), contents.partsOf(here)];
  for (const part of contents.partNames) {
    const [{ files }, { folder, files: present }] = [sources[part], targets[part]];
    // What the firm has issued since stays on its list.
    const isAddedTo = part === 'attestations';
    const mode = holds(here.dataDir, folder) ? 0o600 : 0o644;
    for (const [name, { path }] of present) if (!files.has(name) && !isAddedTo) rmSync(path);
    for (const [name, file] of files) {
      const old = present.get(name);
      if (!old || (old.hash !== file.hash && !isAddedTo))
        writeWhole(old?.path ?? join(folder, name), file.read(), mode);
    }
  }
}

/** The inbox's file is moved and never read, since it may be the damage that is being mended. */
async function replaceLeads(
  from: string,
  dataDir: string,
  keptDir: string,
): Promise<Restored['leads']> {
  const erasures = erasureFile(dataDir);
  const known = new Set(await erasures.all());
  const added = (await erasureFile(from).all()).filter((id) => !known.has(id));
  // A database looks only at the log's last entry. None has obeyed this one, so each obeys them all.
  if (known.size + added.length > 0) await erasures.add([...added, `restore ${randomUUID()}`]);

  const [restored, file] = [databaseFile(from), databaseFile(dataDir)];
  const hasLeads = existsSync(restored);
  if (hasLeads) {
    await chmod(restored, 0o600);
    // With no pause between, as a server may be taking leads.
    for (const path of [file, `${file}-journal`].filter(existsSync))
      renameSync(path, join(keptDir, basename(path)));
    renameSync(restored, file);
    await flushFolder(dataDir);
  }
  await (await openDataFolder(dataDir)).database.close();
  if (!hasLeads) return undefined;
  const ids = new Set(await idsIn(file));
  const kept = existsSync(databaseFile(keptDir))
    ? await idsIn(databaseFile(keptDir)).catch(() => [])
    : [];
  return { restored: ids.size, onlyKept: kept.filter((id) => !ids.has(id)).length };
}

/** `source` is an archive, or a folder that an earlier restore kept. */
export const restore = (
  source: string,
  settings: BuildSettings,
  environment: Environment,
): Promise<Restored> =>
  contents.withWorkFolder(settings, async (work) => {
    const { dataDir } = settings;
    const manifest = await prepare(source, work, settings).catch(({ message }: Error) => {
      throw new OwnerError(
        `${source} was not restored, and nothing has changed. ${message.replace(/\.?$/, '.')}`,
      );
    });
    const former = await contents.manifestOf(settings, environment);
    const kept = join(replacedDir(dataDir), former.at.replaceAll(':', '-'));
    const [backup, keptFolders] = [contents.foldersIn(work), contents.foldersIn(kept)];
    try {
      await contents.copyParts(settings, keptFolders);
      await writeManifest(kept, former);
      replaceFiles(backup, settings);
      await withAccounts(dataDir, (store) => addUsers(store, manifest.users));
      return {
        ...manifest,
        kept,
        leads: await replaceLeads(backup.dataDir, dataDir, keptFolders.dataDir),
      };
    } catch (error) {
      throw new OwnerError(
        `The restore stopped part of the way. Mend the cause, and run it again. Whatever it replaced is in ${kept}. (${(error as Error).message})`,
      );
    }
  });
