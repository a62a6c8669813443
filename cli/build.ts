import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { printWarnings } from '#publisher/content/problems.ts';
import { publish } from '#publisher/publish.ts';
import { readBuildSettings, type BuildSettings } from '#publisher/settings.ts';
import { withProgress } from './progress.ts';

export async function buildSite(settings: BuildSettings): Promise<void> {
  console.log(`Publishing the content in ${settings.contentDir}`);
  // Where the editor is in use, its history must learn what went live.
  const hasHistory = existsSync(join(settings.dataDir, 'history.git'));
  const run = hasHistory ? (await import('#server/editor/publishing.ts')).publishFolder : publish;
  const { problems } = await withProgress((report) => run(settings, { report }));
  printWarnings(problems);
  console.log(`The site is now in ${settings.outDir}`);
}

export function define(command: Command): void {
  command
    .addHelpText('after', '\nOnly what has changed is made again. A mistake leaves the last site.')
    .action(() => buildSite(readBuildSettings()));
}
