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

interface Part {
  folder: string;
  files: Map<string, SourceFile>;
}

/** All but the leads. Only what is named here is taken, so no key or sign-in in DATA_DIR is. */
function partsOf(folders: Folders): Part[] {
  const snapshot = readSnapshot(folders);
  const inData = ['drafts', 'history.git', 'attestations'].map((name) =>
    join(folders.dataDir, name),
  );
  return [
    { folder: folders.contentDir, files: snapshot.content },
    { folder: folders.publicDir, files: snapshot.public },
    ...inData.map((folder) => ({ folder, files: readFolder(folder) })),
  ];
}

/** The files of each part, with the place that they would go to. */
export function pairsOf(from: Folders, to: Folders): [Part['files'], Part][] {
  const targets = partsOf(to);
  return partsOf(from).map(({ files }, index) => [files, targets[index] as Part]);
}

export async function copyParts(from: Folders, to: Folders): Promise<void> {
  await mkdir(to.dataDir, { recursive: true, mode: 0o700 });
  for (const [files, { folder }] of pairsOf(from, to)) {
    for (const [name, { path }] of files) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await copyFile(path, join(folder, name));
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
