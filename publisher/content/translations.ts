// A language's folder holds files of the same names as the first language's.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from './folder.ts';
import { filesUnder } from './library.ts';
import type { Problems } from './problems.ts';
import { readText } from './text-file.ts';

export interface Translations {
  /** The translation of a file that the first language has. */
  of: (name: string) => Source | undefined;
  /** The files with words in them that have none. */
  missing: Set<string>;
  warnOfUnread: () => void;
}

const needsNoTranslation = /^(palette|redirects|messages)\.yaml$/;

/** `folder` is absent for the first language, which lacks nothing. */
export function openTranslations(folder: string | undefined, problems: Problems): Translations {
  const missing = new Set<string>();
  if (!folder) return { of: () => undefined, missing, warnOfUnread: () => undefined };

  const unread = new Set(filesUnder(folder).filter((name) => /\.(ya?ml|md|markdown)$/i.test(name)));
  return {
    missing,
    of(name) {
      const file = join(folder, name);
      unread.delete(name);
      if (existsSync(file)) return { file, text: readText(file, problems) };
      if (!needsNoTranslation.test(name)) missing.add(name);
      return undefined;
    },
    warnOfUnread() {
      const message = 'the first language has no file of this name, so nothing reads it.';
      for (const name of unread) problems.warn({ file: join(folder, name), message });
    },
  };
}
