import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { WriteStream } from 'node:tty';
import type { Command } from 'commander';
import { printWarnings } from '#publisher/content/problems.ts';
import { publish } from '#publisher/publish.ts';
import { readBuildSettings, type BuildSettings } from '#publisher/settings.ts';

/** Tells how far the work has come, as in `report('Pages', 120, 1500)`. */
type Report = (step: string, done?: number, total?: number) => void;

const quietMs = { terminal: 100, log: 5000 };

/**
 * Shows progress on standard error while `work` runs: on a terminal, one line that is rewritten
 * and then cleared; in a log, a line every few seconds. Quick work shows nothing.
 */
export async function withProgress<Result>(
  work: (report: Report) => Promise<Result>,
  stream: Pick<WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Result> {
  const clearLine = '\r\x1b[K';
  let shownAt = performance.now();
  try {
    return await work((step, done, total) => {
      if (performance.now() - shownAt < quietMs[stream.isTTY ? 'terminal' : 'log']) return;
      shownAt = performance.now();
      const line = total ? `${step}: ${done} of ${total}` : `${step}…`;
      stream.write(stream.isTTY ? clearLine + line : `${line}\n`);
    });
  } finally {
    if (stream.isTTY) stream.write(clearLine);
  }
}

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
