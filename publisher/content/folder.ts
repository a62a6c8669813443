import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Problems } from './problems.ts';
import { readText } from './text-file.ts';

export interface Source {
  /** The file that the owner edits. */
  file: string;
  /** Undefined once a fault in the file has been reported. */
  text?: string;
}

export interface Folder {
  dir: string;
  /** Paths from the folder, such as pages/home.yaml. */
  names: string[];
  read: (name: string) => Source | undefined;
  /** Stands in for a file that the owner has not written. */
  supply: (name: string, source: Source) => void;
  /** The place of a file that is not text. */
  locate: (name: string) => string | undefined;
  warnOfUnread: () => void;
}

/** What systems and editors leave behind in a folder. */
export const isLitter = (name: string): boolean =>
  /^(\.|~\$|#.*#$|__MACOSX$|(Thumbs\.db|desktop\.ini|Icon\r)$)|(~|\.(bak|orig|tmp|swp))$/i.test(
    name,
  );

export const filesIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !isLitter(name))
        .sort()
    : [];

/** The file of that name, although macOS may spell an accent in it as a letter and a mark. */
export const fileIn = (folder: string, name: string): string =>
  join(folder, filesIn(folder).find((each) => each.normalize() === name) ?? name);

/** Compared with the folder's listing, so that a wrong capital fails on every system alike. */
export function pictureIn(folder: string): z.ZodString {
  const names = filesIn(folder).map((name) => name.normalize());
  return z
    .string()
    .regex(/\.(jpe?g|png|webp|avif|svg)$/i, {
      error: 'must name a JPEG, PNG, WebP, AVIF or SVG file, with its extension',
      abort: true,
    })
    .refine(
      (name) => names.includes(name),
      `must be the exact name of a file in ${basename(folder)}/`,
    );
}

/** The text files of a content folder, apart from its posts. */
export function openFolder(dir: string, problems: Problems): Folder {
  const twins = new Map<string, Source>();
  const onDisk = [...filesIn(dir), ...filesIn(join(dir, 'pages')).map((name) => `pages/${name}`)];
  const unread = new Set(
    onDisk.filter((name) => name.includes('.')).map((name) => join(dir, name)),
  );

  const names = [...new Set([...onDisk, ...twins.keys()])];

  return {
    dir,
    names,
    read(name) {
      const twin = twins.get(name);
      const file = twin?.file ?? join(dir, name);
      unread.delete(file);
      if (!onDisk.includes(name)) return twin;
      return twin ?? { file, text: readText(file, problems) };
    },
    supply(name, source) {
      if (names.includes(name)) return;
      names.push(name);
      twins.set(name, source);
    },
    locate(name) {
      unread.delete(join(dir, name));
      return [dir, join(dir, 'photos')].map((place) => join(place, name)).find(existsSync);
    },
    warnOfUnread() {
      const message = 'nothing reads this file: check its name, or remove it.';
      for (const file of unread) problems.warn({ file, message });
    },
  };
}
