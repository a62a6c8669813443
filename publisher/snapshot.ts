// The publisher's reading end. All that follows it sees the owner's files only through a snapshot.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from './cache.ts';
import { allFiles } from './places.ts';

export interface SourceFile {
  /** Where the owner finds it. */
  path: string;
  size: number;
  /** Of its bytes. */
  hash: string;
  read: () => Buffer;
}

/** Each folder's files by their paths from it, with forward slashes and composed accents. */
export interface Snapshot {
  content: Map<string, SourceFile>;
  public: Map<string, SourceFile>;
}

export const fileOf = (path: string, bytes: Buffer): SourceFile => ({
  path,
  size: bytes.length,
  hash: hashOf(bytes),
  read: () => bytes,
});

/** What systems and editors leave behind in a folder. */
const litter =
  /^(\.|~\$|#.*#$|__MACOSX$|(Thumbs\.db|desktop\.ini|Icon\r)$)|(~|\.(bak|orig|tmp|swp))$/i;

/** Hosts read such files as .well-known/ and .nojekyll, so public/ keeps its other hidden ones. */
const publicLitter = /^(\.DS_Store|\.git|Thumbs\.db|desktop\.ini)$/;

/** Larger files stay on the disk until they are needed, so that photos do not fill the memory. */
const heldSize = 100_000;

function readFile(path: string): SourceFile {
  const bytes = readFileSync(path);
  if (bytes.length <= heldSize) return fileOf(path, bytes);
  return { path, size: bytes.length, hash: hashOf(bytes), read: () => readFileSync(path) };
}

const readFolder = (folder: string, ignored: RegExp): Map<string, SourceFile> =>
  new Map(
    (existsSync(folder) ? allFiles(folder) : [])
      .filter((name) => !name.split('/').some((part) => ignored.test(part)))
      .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
      .map((name) => [name.normalize(), readFile(join(folder, name))]),
  );

export const readSnapshot = (folders: { contentDir: string; publicDir: string }): Snapshot => ({
  content: readFolder(folders.contentDir, litter),
  public: readFolder(folders.publicDir, publicLitter),
});
