// What a backup holds, and where each part lives on this machine.
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { portableSettings, secretsIn, type Environment } from '#domain/settings.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { readFolder, readSnapshot, type SourceFile } from '#publisher/snapshot.ts';
import { listUsers } from '#server/accounts/users.ts';
import { exclusively } from '#server/editor/publishing.ts';
import { withWorkFolder } from '#server/node/locks.ts';
import { withAccounts } from '#server/node/sign-ins.ts';
import type { Manifest } from './archive.ts';

export type Folders = Pick<BuildSettings, 'contentDir' | 'publicDir' | 'dataDir'>;

/** The folders of a backup that is unpacked. */
export const foldersIn = (folder: string): Folders => ({
  contentDir: join(folder, 'content'),
  publicDir: join(folder, 'public'),
  dataDir: join(folder, 'data'),
});

export interface Part {
  folder: string;
  files: Map<string, SourceFile>;
}

export const partNames = ['content', 'public', 'drafts', 'history', 'attestations'] as const;

/** All but the leads. Only what is named here is taken, so no key or sign-in in DATA_DIR is. */
export function partsOf(folders: Folders): Record<(typeof partNames)[number], Part> {
  const snapshot = readSnapshot(folders);
  function inData(name: string): Part {
    const folder = join(folders.dataDir, name);
    return { folder, files: readFolder(folder) };
  }
  return {
    content: { folder: folders.contentDir, files: snapshot.content },
    public: { folder: folders.publicDir, files: snapshot.public },
    drafts: inData('drafts'),
    history: inData('history.git'),
    attestations: inData('attestations'),
  };
}

export async function copyParts(from: Folders, to: Folders): Promise<void> {
  const [sources, targets] = [partsOf(from), partsOf(to)];
  await mkdir(to.dataDir, { recursive: true, mode: 0o700 });
  for (const part of partNames) {
    for (const [name, { path }] of sources[part].files) {
      const target = join(targets[part].folder, name);
      await mkdir(dirname(target), { recursive: true });
      await copyFile(path, target);
    }
  }
}

export const manifestOf = async (
  { dataDir }: Folders,
  environment: Environment,
): Promise<Manifest> => ({
  at: new Date().toISOString(),
  settings: portableSettings(environment),
  secrets: secretsIn(environment),
  users: await withAccounts(dataDir, listUsers),
});

/** Gives the work an empty, private folder. Meanwhile nothing is drafted or published; leads still come. */
export const withSiteAtRest = <Result>(
  settings: BuildSettings,
  work: (folder: string) => Promise<Result>,
): Promise<Result> => exclusively(settings, () => withWorkFolder(settings.dataDir, work));
