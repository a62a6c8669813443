// Content and settings in, a site out: read, check, render, swap.
import { pruneCache } from './cache.ts';
import { checkOrThrow } from './content/check.ts';
import type { Problem } from './content/problems.ts';
import { loadProgram, type Program } from './program.ts';
import type { BuildSettings } from './settings.ts';
import { renderSite } from './site/render.ts';
import { readSnapshot } from './snapshot.ts';
import { writeSite } from './write.ts';

export interface PublishOptions {
  today?: Date;
  /** The compiled one, unless the development server gives its own. */
  program?: Program;
  report?: (step: string, done?: number, total?: number) => void;
}

export interface Published {
  /** What did not stop the publishing. */
  problems: Problem[];
  /** The paths of the files that the last site did not have. */
  made: string[];
}

let compiled: Promise<Program> | undefined;

/** Throws an OwnerError if the content has a mistake. The last site then stays as it is. */
export async function publish(
  settings: BuildSettings,
  { today = new Date(), program, report }: PublishOptions = {},
): Promise<Published> {
  report?.('Checking the content');
  const snapshot = readSnapshot(settings);
  const { contents, problems } = await checkOrThrow(snapshot, { today, siteUrl: settings.siteUrl });
  const site = renderSite(contents, {
    settings,
    today,
    program: program ?? (await (compiled ??= loadProgram())),
  });
  const made = await writeSite(settings, site, (done, total) => report?.('Files', done, total));
  pruneCache();
  return { problems, made };
}
