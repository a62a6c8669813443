// Changes files together with the site. Their new bytes are first written beside them, so that what
// follows the site's swap is only renames, which need no room and which a restart can finish.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hashOf } from '#publisher/cache.ts';
import type { Folders } from '#publisher/out-dir.ts';
import { writeWhole } from '#publisher/places.ts';
import { liveEdition } from '#publisher/site/edition.ts';
import { flushFolder } from '#server/node/data-files.ts';

export interface Write {
  path: string;
  /** Absent to delete the file. */
  bytes?: string | Uint8Array;
  /** The hash of what it replaces, which is '' for no file. */
  was: string;
}

interface Journal {
  version: 1;
  steps: { path: string; was: string; isDeleted: boolean }[];
  /** The source of the site that these steps go with. Absent until all their bytes are written. */
  source?: string;
}

const journalFile = (dataDir: string): string => join(dataDir, 'publishing.json');

const stagedAt = (path: string): string => join(dirname(path), `.${basename(path)}.next`);

export const hashAt = (path: string): string =>
  fs.existsSync(path) ? hashOf(fs.readFileSync(path)) : '';

/** Finishes the last transaction if its site went live, and otherwise takes it back. */
export async function settle({ dataDir, outDir }: Folders): Promise<void> {
  const file = journalFile(dataDir);
  if (!fs.existsSync(file)) return;
  const { steps, source }: Journal = JSON.parse(fs.readFileSync(file, 'utf8'));
  const isLive = source !== undefined && source === liveEdition(outDir)?.source;
  for (const { path, was, isDeleted } of steps) {
    const staged = stagedAt(path);
    // A file that was edited by hand meanwhile stays, and shows as an unpublished change.
    const isDue = isLive && hashAt(path) === was;
    if (isDue && isDeleted) fs.rmSync(path, { force: true });
    else if (fs.existsSync(staged) && isDue) fs.renameSync(staged, path);
    else if (fs.existsSync(staged)) fs.rmSync(staged);
  }
  for (const folder of new Set(steps.map(({ path }) => dirname(path))))
    if (fs.existsSync(folder)) await flushFolder(folder);
  fs.rmSync(file);
}

/** The writes happen, in their order, if and only if `swapSite` makes a site of that source live. */
export async function transact(
  folders: Folders,
  { writes, source }: { writes: Write[]; source: string },
  swapSite: () => Promise<unknown>,
): Promise<void> {
  const steps = writes.map(({ path, was, bytes }) => ({
    path,
    was,
    isDeleted: bytes === undefined,
  }));
  const note = (journal: Journal): void =>
    writeWhole(journalFile(folders.dataDir), JSON.stringify(journal));
  try {
    note({ version: 1, steps });
    for (const { path, bytes } of writes) {
      if (bytes === undefined) continue;
      fs.mkdirSync(dirname(path), { recursive: true });
      const mode = fs.statSync(path, { throwIfNoEntry: false })?.mode;
      fs.writeFileSync(stagedAt(path), bytes, { mode, flush: true });
    }
    note({ version: 1, steps, source });
    await swapSite();
  } finally {
    await settle(folders);
  }
}
