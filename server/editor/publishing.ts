// Every way in which content goes live where there is a history. They run one at a time.
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Choice } from '#domain/editor-api.ts';
import { check, checkOrThrow, type Checked } from '#publisher/content/check.ts';
import { isError, Problems } from '#publisher/content/problems.ts';
import { recordName } from '#publisher/content/translation-record.ts';
import { publish, publishContents } from '#publisher/publish.ts';
import type { Published, PublishOptions } from '#publisher/publish.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { editionOf, liveEdition, sourceOf } from '#publisher/site/edition.ts';
import { readSnapshot } from '#publisher/snapshot.ts';
import { openLocks } from '#server/node/locks.ts';
import { awaitedDay, entryOf } from './entries.ts';
import { History } from './history.ts';
import { editableFiles, overlaid, pathIn, type Files } from './files.ts';
import { settle, transact, type Write } from './transaction.ts';
import { Workspace, type Pending } from './workspace.ts';

/** Waits for any other process that is publishing, and first settles one that was cut off. */
export async function exclusively<Result>(
  settings: BuildSettings,
  work: () => Promise<Result>,
): Promise<Result> {
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  const locks = openLocks(settings.dataDir);
  try {
    while (!locks.holds('publishing')) await sleep(50);
    await settle(settings);
    return await work();
  } finally {
    locks.release();
  }
}

/** For a build or a start: the folder as it is. PUBLISH_COMMAND's own build takes no edit by hand. */
export const publishFolder = (
  settings: BuildSettings,
  options: PublishOptions,
): Promise<Published> =>
  exclusively(settings, async () => {
    const history = new History(settings.dataDir);
    if (process.env.PLUMBLINE_AS_PUBLISHED) {
      const workspace = await Workspace.read(settings, history);
      return publish(settings, { ...options, snapshot: workspace.snapshotOf(workspace.published) });
    }
    const snapshot = readSnapshot(settings);
    const published = await publish(settings, options);
    await history.record(editableFiles(snapshot));
    return published;
  });

export interface Plan extends Checked {
  chosen: Pending[];
  /** All that the site would be made of. */
  files: Files;
  today: Date;
}

/** What publishing these changes would give. It has no `contents` if they may not go live. */
export async function plan(workspace: Workspace, { ids, confirmed }: Choice): Promise<Plan> {
  const chosen = workspace.chosen(ids);
  const files = overlaid(workspace.published, chosen);
  const snapshot = workspace.snapshotOf(files);
  const options = { today: new Date(), siteUrl: workspace.settings.siteUrl, confirmed };
  const checked = await check(snapshot, options);
  const problems = new Problems();
  problems.addAll(checked.problems);

  const drafts = chosen.flatMap(({ draft }) => draft ?? []);
  for (const draft of drafts) {
    const place = { file: workspace.pathOf(draft.name) };
    if (workspace.isOvertaken(draft))
      problems.error(place, 'this has changed since the draft began', 'open it, and see what has');
    if (drafts.some((other) => other !== draft && other.name === draft.name))
      problems.error(place, 'two drafts of this are chosen', 'choose one');
  }
  // A post that waits must not stop the publishing on its day, when nobody is there to mend it.
  const days = [...files.keys()].flatMap(
    (name) => awaitedDay(entryOf(name, files), options.today)?.getTime() ?? [],
  );
  for (const day of checked.contents ? new Set(days) : []) {
    const later = await check(snapshot, { ...options, today: new Date(day) });
    problems.addAll(later.problems.filter(isError));
  }

  const all = problems.list();
  const contents = all.some(isError) ? undefined : checked.contents;
  return { ...checked, contents, problems: all, chosen, files, today: options.today };
}

/** The folder, the history, the drafts and the site all change, or none does. */
export async function carryOut(
  workspace: Workspace,
  { contents, record, chosen, files, today }: Plan & Required<Pick<Plan, 'contents'>>,
  note: { history: History; by: string; summary: string },
  options: PublishOptions,
): Promise<void> {
  const { settings, onDisk } = workspace;
  const drafts = chosen.flatMap(({ draft }) => draft ?? []);
  const writes: Write[] = [
    ...drafts.map(({ name, file }) => ({
      path: workspace.folder.get(name)?.path ?? pathIn(onDisk.contentDir, name),
      bytes: file?.read(),
      was: workspace.hashInFolder(name),
    })),
    ...(await note.history.prepare(files, note.by, note.summary)),
    ...drafts.map(({ stored }) => ({ path: stored.path, was: stored.hash })),
  ];
  const was = onDisk.content.get(recordName)?.hash ?? '';
  if (record) writes.unshift({ path: workspace.pathOf(recordName), bytes: record, was });
  await transact(settings, { writes, source: sourceOf(contents[0].snapshot) }, () =>
    publishContents(settings, contents, { ...options, today }),
  );
}

/**
 * Publishes the last content again if time has changed what it shows, or attestations have. It
 * leaves alone a site that was made of other content, or for another address.
 */
export async function publishIfDue(
  workspace: Workspace,
  options: PublishOptions,
): Promise<boolean> {
  const { settings } = workspace;
  const snapshot = workspace.snapshotOf(workspace.published);
  const live = liveEdition(settings.outDir);
  if (live?.source !== sourceOf(snapshot) || live.url !== settings.siteUrl) return false;
  const checkedAt = async (today: Date): Promise<Required<Pick<Plan, 'contents' | 'today'>>> => {
    const { contents } = await checkOrThrow(snapshot, { today, siteUrl: settings.siteUrl });
    return { contents, today };
  };
  // A mistake in a post whose day has come must not hold up a withdrawal.
  const { contents, today } = await checkedAt(new Date()).catch((error: Error) => {
    console.error(`What is due cannot be published. ${error.message}`);
    return checkedAt(live.at);
  });
  if (editionOf(contents[0], today).due === live.due) return false;
  await publishContents(settings, contents, { ...options, today });
  return true;
}
