import { join, posix } from 'node:path';
import { filesUnder } from '../library.ts';
import { isPicture } from '#publisher/markdown/addresses.ts';
import type { Problems } from '../problems.ts';
import { readText } from '../text-file.ts';
import { isMarkdown, type Writing, type WrittenFile } from '../writing.ts';

const namesIn = (dir: string): string[] =>
  filesUnder(join(dir, 'posts')).map((name) => `posts/${name}`);

/** Hugo's _index.md describes a folder, and is no post. */
const isPost = (name: string): boolean => isMarkdown(name) && posix.basename(name) !== '_index.md';

export const postFilesIn = (dir: string, problems: Problems): WrittenFile[] =>
  namesIn(dir)
    .filter(isPost)
    .map((name) => ({ name, file: join(dir, name), text: readText(join(dir, name), problems) }));

/** Names what else is in posts/ and has not been used, since it may have been meant as a post. */
export function reportStrays(dir: string, { library, problems }: Writing): void {
  for (const name of namesIn(dir)) {
    const file = join(dir, name);
    if (/\.mdx$/i.test(name)) {
      const remedy =
        'end its name with .md, remove its imports, and write its components in Markdown';
      problems.error({ file, message: `MDX cannot be read: ${remedy}.` });
    } else if (!isPost(name) && !isPicture(name) && !library.found.has(file)) {
      const message =
        'this is left out: a post’s name ends with .md, and no post links to this file.';
      problems.warn({ file, message });
    }
  }
}
