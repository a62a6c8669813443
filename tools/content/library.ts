// The files that posts and pages may name.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { root } from '#tools/places.ts';
import { isLitter } from './folder.ts';

const publicDir = join(root, 'public');

/** Every file under a folder, by its path from there. */
export function filesUnder(folder: string): string[] {
  const entries = existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true })
    : [];
  return entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).split(sep))
    .filter((names) => !names.some(isLitter))
    .map((names) => names.join('/'))
    .sort();
}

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
    // Astro climbs out of the content, to a folder that is here looked for from the site's root.
    const rooted = path.replace(/^(\.\.\/)+|^[@~]\//, '/');
    return file ?? (rooted === path ? undefined : find(name, rooted));
  }
  return { found, find };
}
