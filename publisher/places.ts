// Finding and writing files.
import * as fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The project's folder, with a separator at its end. */
export const root = fileURLToPath(new URL('..', import.meta.url));

/** Every file under a folder, by its path from there, with forward slashes on any system. */
export function allFiles(folder: string): string[] {
  const files: string[] = [];
  function visit(prefix: string): void {
    for (const entry of fs.readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (entry.isDirectory()) visit(`${prefix}${entry.name}/`);
      else files.push(prefix + entry.name);
    }
  }
  visit('');
  return files.sort();
}

/** Follows symbolic links, as far as the path exists. */
export const realPath = (path: string): string =>
  fs.existsSync(path) || path === dirname(path)
    ? fs.realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

export const holds = (folder: string, path: string): boolean =>
  join(realPath(path), sep).startsWith(join(realPath(folder), sep));

/** Inside the program, as seen from a folder that is not: an installed package's own files. */
export const isPackaged = (path: string): boolean => holds(root, path) && !holds(root, resolve());

/** Nobody reads half of the file, and a failure leaves the old one. It is private by default. */
export function writeWhole(path: string, bytes: string | Uint8Array, mode = 0o600): void {
  const partial = join(dirname(path), `.${basename(path)}.${process.pid}`);
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(partial, bytes, { mode, flush: true });
    fs.renameSync(partial, path);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

/** For a file of the content, which is as open to others as the rest of it. */
export const writeContent = (path: string, bytes: string | Uint8Array): void =>
  writeWhole(path, bytes, 0o666);
