// Content and settings in, a site out: read, check, render, swap.
import { setFlagsFromString } from 'node:v8';
import { pruneCache } from './cache.ts';
import { checkOrThrow } from './content/check.ts';
import type { Contents } from './content/content.ts';
import type { Problem } from './content/problems.ts';
import { loadProgram, type Program } from './program.ts';
import { isRecordFrozen, saveRecord } from './record.ts';
import type { BuildSettings } from './settings.ts';
import { renderSite } from './site/render.ts';
import { readSnapshot, type Snapshot } from './snapshot.ts';
import { writeSite } from './write.ts';

export interface PublishOptions {
  today?: Date;
  /** The folders as they are now, unless given. One that is given leaves the folders untouched. */
  snapshot?: Snapshot;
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

/** V8 lets garbage grow to several times the heap's size. A large archive collects it sooner, at some cost. */
function spareMemory({ content }: Snapshot): void {
  if (content.size > 2000)
    setFlagsFromString('--heap-growing-percent=10 --semi-space-growth-factor=1');
}

let compiled: Promise<Program> | undefined;

export const compiledProgram = (): Promise<Program> => (compiled ??= loadProgram());

/** Renders checked content, and swaps it in. Gives the paths of the files that it made. */
export async function publishContents(
  settings: BuildSettings,
  contents: Contents,
  { today = new Date(), program, report }: PublishOptions,
): Promise<string[]> {
  const edition = { settings, today, program: program ?? (await compiledProgram()) };
  spareMemory(contents[0].snapshot);
  const site = renderSite(contents, edition);
  const made = await writeSite(settings, site, (done, total) => report?.('Files', done, total));
  pruneCache();
  return made;
}

/** Apart from the publishing, so that a long record's text is not held all the while. */
async function checkAndRecord(
  settings: BuildSettings,
  today: Date,
  snapshot?: Snapshot,
): Promise<{ contents: Contents; problems: Problem[] }> {
  const isFrozen = isRecordFrozen(settings);
  const rules = { today, siteUrl: settings.siteUrl, isRecordFrozen: isFrozen };
  const files = snapshot ?? readSnapshot(settings);
  spareMemory(files);
  const { contents, problems, record } = await checkOrThrow(files, rules);
  // Before the site, so that no translation is ever live without its record.
  if (record && !snapshot && !isFrozen) saveRecord(settings.contentDir, record);
  return { contents, problems };
}

/** Throws an OwnerError if the content has a mistake. The last site then stays as it is. */
export async function publish(
  settings: BuildSettings,
  { today = new Date(), snapshot, ...options }: PublishOptions = {},
): Promise<Published> {
  options.report?.('Checking the content');
  const { contents, problems } = await checkAndRecord(settings, today, snapshot);
  return { problems, made: await publishContents(settings, contents, { ...options, today }) };
}
