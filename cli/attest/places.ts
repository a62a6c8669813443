import type { BuildSettings } from '#publisher/settings.ts';
import { holds, publicDir } from '#publisher/places.ts';

export const isInside = (path: string, folders: string[]): boolean =>
  folders.some((folder) => holds(folder, path));

/** What is put in these may be published. */
export const siteFolders = ({ contentDir, outDir }: BuildSettings): string[] => [
  contentDir,
  outDir,
  publicDir,
];
