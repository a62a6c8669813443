import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';

/** Follows symbolic links, as far as the path exists. */
const realPath = (path: string): string =>
  existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

export const holds = (folder: string, path: string): boolean =>
  join(realPath(path), sep).startsWith(join(realPath(folder), sep));
