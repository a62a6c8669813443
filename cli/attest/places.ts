// Where the files of attestations may lie.
import { resolve } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { holds, root } from '#publisher/places.ts';
import type { BuildSettings } from '#publisher/settings.ts';

/** `secret` says what the path holds, as in "a private key". */
export function requireOutsideProject(path: string, secret: string, settings: BuildSettings): void {
  const { contentDir, publicDir, outDir } = settings;
  const ownersFolder = holds(resolve(), contentDir) ? [resolve()] : [];
  const folders = [root, ...ownersFolder, contentDir, publicDir, outDir];
  if (folders.some((folder) => holds(folder, path))) {
    throw new OwnerError(
      `${path} is inside the project, where ${secret} could be committed or published: choose a place outside it.`,
    );
  }
}
