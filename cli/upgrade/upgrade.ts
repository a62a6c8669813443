// `npm run content:upgrade` rewrites a content folder's TypeScript files as YAML and Markdown.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { readLegacyFiles } from '#publisher/content/legacy.ts';
import { loadContent } from '#publisher/content/load.ts';
import { upgradedPosts } from './posts.ts';
import { Problems } from '#publisher/content/problems.ts';

/** Gives what it did, for the owner to read. A folder with a mistake in it is left as it is. */
export async function upgradeContent(dir: string): Promise<string> {
  const { isLegacy } = await loadContent(dir);
  const twins = readLegacyFiles(dir, new Problems());
  if (twins.size === 0) return 'There is nothing to upgrade.';

  const backup = join(dir, '.before-upgrade');
  const rewritten = new Map([...twins, ...(isLegacy ? upgradedPosts(dir) : [])]);
  for (const [name, { file, text = '' }] of rewritten) {
    const kept = join(backup, relative(dir, file));
    mkdirSync(dirname(kept), { recursive: true });
    copyFileSync(file, kept);
    writeFileSync(join(dir, name), text);
    if (twins.has(name)) rmSync(file);
  }
  return `Wrote ${[...rewritten.keys()].join(', ')}.\nThe old files, with their comments, are in ${backup}: delete it when you are content.`;
}
