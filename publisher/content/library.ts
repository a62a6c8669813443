// The files that posts and pages may name.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { allFiles, publicDir } from '../places.ts';
import { isLitter } from './folder.ts';

/** The owner's files under a folder, which need not exist. */
export const filesUnder = (folder: string): string[] =>
  existsSync(folder) ? allFiles(folder).filter((path) => !path.split('/').some(isLitter)) : [];

export interface Library {
  /** Looks beside the file called `name` in the content folder, then in covers/ and public/. */
  find: (name: string, path: string) => string | undefined;
  found: Set<string>;
}

/**
 * Names are compared with a listing, so a wrong capital fails on every system alike, an accent
 * matches however macOS spells it, and no path can reach a file outside the two folders.
 */
export function openLibrary(dir: string): Library {
  const files = new Map(
    [dir, publicDir]
      .flatMap((folder) => filesUnder(folder).map((name) => join(folder, name)))
      .map((file) => [file.normalize(), file]),
  );
  const found = new Set<string>();
  function find(name: string, path: string): string | undefined {
    const near = [join(dir, dirname(name)), join(dir, 'covers')];
    const file = (path.startsWith('/') ? [publicDir, ...near, dir] : [...near, publicDir])
      .map((folder) => files.get(join(folder, path).normalize()))
      .find(Boolean);
    if (file) found.add(file);
    // Astro's paths leave the content by ../, @/ or ~/, so the rest is tried from the site's root.
    const rooted = path.replace(/^(\.\.\/)+|^[@~]\//, '/');
    return file ?? (rooted === path ? undefined : find(name, rooted));
  }
  return { found, find };
}
