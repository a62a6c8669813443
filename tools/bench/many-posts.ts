import { existsSync, readdirSync, readFileSync } from 'node:fs';

/**
 * Files that bring the stock content up to `total` posts: its own again, under other names and older
 * dates. No two texts are the same, so none is compiled for another.
 */
export function extraPosts(total: number, translations: string[] = []): Record<string, string> {
  const names = readdirSync('src/content/posts').filter((name) => name.endsWith('.md'));
  const folders = ['posts', ...translations.map((language) => `${language}/posts`)];

  const copies = Array.from({ length: Math.max(total - names.length, 0) }, (_, index) =>
    folders.map((folder) => {
      const name = names[index % names.length];
      const source = existsSync(`src/content/${folder}/${name}`) ? folder : 'posts';
      const date = new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
      const post = readFileSync(`src/content/${source}/${name}`, 'utf8')
        .replace(/^title:.*/m, `title: Archived post ${index + 1}`)
        .replace(/^date:.*/m, `date: ${date}`)
        .replace(/^(slug|canonical|unlisted|draft|aliases|furtherReading):.*\r?\n/gm, '');
      return [`${folder}/archived-${index + 1}.md`, `${post}\nCopy ${index + 1} in ${folder}.\n`];
    }),
  );
  return Object.fromEntries(copies.flat());
}
