import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The project's folder, with a separator at its end. */
export const root = fileURLToPath(new URL('..', import.meta.url));

/** Follows symbolic links, as far as the path exists. */
const realPath = (path: string): string =>
  existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

export const holds = (folder: string, path: string): boolean =>
  join(realPath(path), sep).startsWith(join(realPath(folder), sep));
