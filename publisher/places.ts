import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The project's folder, with a separator at its end. */
export const root = fileURLToPath(new URL('..', import.meta.url));

export const publicDir = join(root, 'public');

/** Whether the owner has put a file of this name in public/, which the build then leaves alone. */
export const isOwnFile = (path: string): boolean => existsSync(join(publicDir, path));

/** Every file under a folder, by its path from there, with forward slashes on any system. */
export const allFiles = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();

/** Follows symbolic links, as far as the path exists. */
const realPath = (path: string): string =>
  existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

export const holds = (folder: string, path: string): boolean =>
  join(realPath(path), sep).startsWith(join(realPath(folder), sep));
