import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildSettings } from '#tools/build/settings.ts';

export const projectDir = fileURLToPath(new URL('../..', import.meta.url));

/** Follows symbolic links, as far as the path exists. */
const realPath = (path: string): string =>
  existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

export const isInside = (path: string, folders: string[]): boolean =>
  folders.some((folder) => (realPath(path) + sep).startsWith(realPath(folder) + sep));

/** What is put in these may be published. */
export const siteFolders = ({ contentDir, outDir }: BuildSettings): string[] => [
  contentDir,
  outDir,
  join(projectDir, 'public'),
];
