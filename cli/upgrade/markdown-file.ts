import { posix } from 'node:path';
import type { Folder } from './folder.ts';

/** A post or a page. Its fields are found in any letter case. */
export interface MarkdownFile {
  /** Its path from the content folder. */
  name: string;
  /** `a.md` and `a/index.md` are both `a`. */
  stem: string;
  get: (key: string) => string;
  /** Takes `a, b` as well as `[a, b]`. */
  list: (key: string) => string[];
  set: (key: string, value: string | string[] | undefined) => void;
}

function markdownFile(folder: Folder, name: string): MarkdownFile {
  const field = (key: string): [string, unknown] =>
    Object.entries(folder.fields(name)).find(
      ([typed]) => typed.toLowerCase() === key.toLowerCase(),
    ) ?? [key, ''];
  const get = (key: string): string =>
    String(field(key)[1])
      .trim()
      .replace(/^(~|null)$/, '');
  return {
    name,
    stem: posix.basename(name.replace(/(\/index)?\.\w+$/i, '')),
    get,
    list(key) {
      const [, value] = field(key);
      const items = Array.isArray(value) ? value.map(String) : get(key).split(',');
      return items.map((item) => item.trim()).filter(Boolean);
    },
    set: (key, value) => folder.setField(name, [field(key)[0]], value),
  };
}

export const datePrefix = /^\d{4}-\d\d-\d\d-(?=.)/;

/** `inside` is a pattern for the start of the path. Hugo's _index.md is no post. */
export const markdownIn = (folder: Folder, inside: string): MarkdownFile[] =>
  folder
    .names(new RegExp(`^${inside}/.*(?<!\\b_index)\\.(md|markdown)$`, 'i'))
    .map((name) => markdownFile(folder, name));
