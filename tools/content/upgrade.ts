// `npm run content:upgrade` rewrites a content folder's TypeScript files as YAML and Markdown.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { readLegacyFiles } from './legacy.ts';
import { loadContent } from './load.ts';
import { Problems } from './problems.ts';

/** Gives what it did, for the owner to read. A folder with a mistake in it is left as it is. */
export async function upgradeContent(dir: string): Promise<string> {
  await loadContent(dir);
  const twins = readLegacyFiles(dir, new Problems());
  if (twins.size === 0) return 'There is nothing to upgrade.';

  const backup = join(dir, '.before-upgrade');
  for (const [name, { file, text = '' }] of twins) {
    const kept = join(backup, relative(dir, file));
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(join(dir, name), text);
    renameSync(file, kept);
  }
  return `Wrote ${[...twins.keys()].join(', ')}.\nThe old files, with their comments, are in ${backup}: delete it when you are content.`;
}
