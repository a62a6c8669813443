// `npm run content:upgrade` rewrites a content folder's TypeScript files as YAML and Markdown.
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isLegacyFolder, readLegacyFiles } from './legacy.ts';
import { upgradedPosts } from './posts.ts';
import { contentError, Problems } from '#publisher/content/problems.ts';

/** Gives what it did, for the owner to read. A folder with a mistake in it is left as it is. */
export async function upgradeContent(dir: string): Promise<string> {
  const isLegacy = isLegacyFolder(dir);
  const problems = new Problems();
  const twins = readLegacyFiles(dir, problems);
  for (const [name, { file }] of twins) {
    if (existsSync(join(dir, name)))
      problems.error({ file, message: `${name} holds the same part: keep one of the two.` });
  }
  if (problems.errors.length > 0) throw contentError(problems.errors);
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
