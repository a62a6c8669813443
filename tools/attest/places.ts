import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildSettings } from '#tools/build/settings.ts';
import { holds } from '#tools/places.ts';

export const projectDir = fileURLToPath(new URL('../..', import.meta.url));

export const isInside = (path: string, folders: string[]): boolean =>
  folders.some((folder) => holds(folder, path));

/** What is put in these may be published. */
export const siteFolders = ({ contentDir, outDir }: BuildSettings): string[] => [
  contentDir,
  outDir,
  join(projectDir, 'public'),
];
