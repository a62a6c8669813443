// The publisher's reading end. All that follows it sees the owner's files only through a snapshot.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { hashOf } from './cache.ts';
import { allFiles } from './places.ts';

export interface SourceFile {
  /** Where the owner finds it. */
  path: string;
  size: number;
  /** Of its bytes. */
  hash: string;
  /** When it was last saved, in milliseconds. */
  modified: number;
  read: () => Buffer;
}

/** Each folder's files by their paths from it, with forward slashes and composed accents. */
export interface Snapshot {
  contentDir: string;
  content: Map<string, SourceFile>;
  public: Map<string, SourceFile>;
}

export const fileOf = (path: string, bytes: Buffer, modified: number = Date.now()): SourceFile => ({
  path,
  size: bytes.length,
  hash: hashOf(bytes),
  modified,
  read: () => bytes,
});

/** What systems and editors leave behind in a folder. */
export const litter =
  /^(\.|~\$|#.*#$|__MACOSX$|(Thumbs\.db|desktop\.ini|Icon\r)$)|(~|\.(bak|orig|tmp|swp))$/i;

/** Hosts read such files as .well-known/ and .nojekyll, so public/ keeps its other hidden ones. */
const publicLitter = /^(\.DS_Store|\.git|Thumbs\.db|desktop\.ini)$/;

/** Larger files stay on the disk until they are needed, so that photos do not fill the memory. */
const heldSize = 100_000;

/** A file is read again only once its size or its times have changed. */
const known = new LRUCache<string, { stamp: string; file: SourceFile }>({
  maxSize: 64_000_000,
  sizeCalculation: ({ file }) => (file.size > heldSize ? 0 : file.size) + 1000,
});

/** Undefined for a broken link, or a link to a folder. */
function readFile(path: string): SourceFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  const last = known.get(path);
  if (last?.stamp === stamp) return last.file;

  const file = fileOf(path, readFileSync(path), stats.mtimeMs);
  if (file.size > heldSize) file.read = () => readFileSync(path);
  // Some disks keep times in steps of two seconds, which would hide a second edit within one.
  if (Date.now() - stats.ctimeMs > 2000) known.set(path, { stamp, file });
  return file;
}

export const readFolder = (folder: string, ignored: RegExp = litter): Map<string, SourceFile> =>
  new Map(
    (existsSync(folder) ? allFiles(folder) : [])
      .filter((name) => !name.split('/').some((part) => ignored.test(part)))
      .flatMap((name) => {
        const file = readFile(join(folder, name));
        return file ? [[name.normalize(), file] as const] : [];
      }),
  );

export const readSnapshot = (folders: { contentDir: string; publicDir: string }): Snapshot => ({
  contentDir: resolve(folders.contentDir),
  content: readFolder(resolve(folders.contentDir), litter),
  public: readFolder(folders.publicDir, publicLitter),
});
