import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Files that bring the content up to `total` posts: its own again, under other names and older dates. */
export function extraPosts(
  total: number,
  contentDir: string = 'src/content',
): Record<string, string> {
  const folder = join(contentDir, 'posts');
  const originals = readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));

  const copies = Array.from({ length: Math.max(total - originals.length, 0) }, (_, index) => {
    const date = new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
    const post = (originals[index % originals.length] ?? '')
      .replace(/^title:.*/m, `title: Archived post ${index + 1}`)
      .replace(/^date:.*/m, `date: ${date}`)
      .replace(/^(slug|canonical|unlisted|draft|aliases|furtherReading):.*\r?\n/gm, '');
    return [`posts/archived-${index + 1}.md`, post];
  });
  return Object.fromEntries(copies);
}
