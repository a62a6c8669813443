// Sets of the content's files, and the names that the editor may read and write.
import { join, posix } from 'node:path';
import { HTTPException } from 'hono/http-exception';
import { isMarkdown } from '#domain/content/source.ts';
import type { Difference } from '#domain/editor-api.ts';
import { slugOf } from '#publisher/content/slug.ts';
import { isPicture } from '#publisher/files/pictures/inspect.ts';
import { holds } from '#publisher/places.ts';
import { isVersioned } from '#publisher/site/edition.ts';
import { litter, type Snapshot, type SourceFile } from '#publisher/snapshot.ts';

/** By their paths from the content folder. */
export type Files = Map<string, SourceFile>;

export const refusal = (status: 400 | 403 | 404 | 409, message: string): HTTPException =>
  new HTTPException(status, { message });

export const isText = (name: string): boolean => isMarkdown(name) || name.endsWith('.yaml');

export const textOf = (name: string, file?: SourceFile): string | undefined =>
  isText(name) ? file?.read().toString() : undefined;

export const differenceOf = (
  name: string,
  before?: SourceFile,
  after?: SourceFile,
): Difference => ({
  name,
  kind: after ? (before ? 'changed' : 'added') : 'deleted',
  before: textOf(name, before),
  after: textOf(name, after),
});

export const differingNames = (one: Files, other: Files): string[] =>
  [...new Set([...one.keys(), ...other.keys()])].filter(
    (name) => one.get(name)?.hash !== other.get(name)?.hash,
  );

/** A change with no `file` is a deletion. */
export function overlaid(files: Files, changes: { name: string; file?: SourceFile }[]): Files {
  const result = new Map(files);
  for (const { name, file } of changes) {
    if (file) result.set(name, file);
    else result.delete(name);
  }
  return result;
}

/** One that every system allows, and that no snapshot passes over. */
const isPlain = (part: string): boolean =>
  /^[^\\:*?"<>|\p{Cc}]*[^\\:*?"<>|\p{Cc} .]$/u.test(part) &&
  !litter.test(part) &&
  Buffer.byteLength(part) <= 200;

/** Where a file of that name lies, provided that this is within the content folder. */
export function pathIn(contentDir: string, name: string): string {
  const parts = name.split('/');
  const path = join(contentDir, name);
  const isAllowed =
    parts.length <= 8 &&
    parts.every(isPlain) &&
    !parts.slice(0, -1).some((folder) => isText(folder) || isPicture(folder)) &&
    name === name.normalize() &&
    isVersioned(name) &&
    holds(contentDir, path);
  if (!isAllowed) throw refusal(400, `The editor cannot keep a file named “${name}”.`);
  return path;
}

const isInside = new WeakMap<SourceFile, boolean>();

/** A link may lead anywhere, so the editor neither shows what it leads to nor keeps it in history. */
export const editableFiles = ({ content, contentDir }: Snapshot): Files =>
  new Map(
    [...content].filter(([name, file]) => {
      if (!isInside.has(file)) isInside.set(file, holds(contentDir, file.path));
      return isVersioned(name) && isInside.get(file);
    }),
  );

/** `posts/Any title.md` gives posts/any-title.md. */
export function plainName(wish: string): string {
  const [, folder = '', stem = '', ending = ''] = /^([^/]*)\/(.*)(\.\w+)$/s.exec(wish) ?? [];
  // Only a page's address has parts, so a slash in any other title is just a sign.
  const parts = (folder === 'pages' ? stem.split('/') : [stem]).map((part) =>
    slugOf(part.slice(0, 80)),
  );
  if (!ending) throw refusal(400, `“${wish}” needs a folder, and an ending such as .md.`);
  return `${folder}/${parts.filter(Boolean).join('/') || 'untitled'}${ending.toLowerCase()}`;
}

/** Gives a number to a name that is taken. Some disks do not tell capitals apart. */
export function freeName(name: string, names: Iterable<string>): string {
  const taken = new Set([...names].map((each) => each.toLowerCase()));
  const ending = posix.extname(name);
  let free = name;
  for (let count = 2; taken.has(free.toLowerCase()); count++)
    free = `${name.slice(0, -ending.length)}-${count}${ending}`;
  return free;
}
