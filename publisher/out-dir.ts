// The folder that a site is published in: what it holds, and how a new site takes its place.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { hashOf, remembered } from './cache.ts';
import { allFiles, holds, realPath, root } from './places.ts';

export interface Folders {
  outDir: string;
  contentDir: string;
  publicDir: string;
  dataDir: string;
}

/** A line for each file. It is public, so it holds hashes: names would give unlisted posts away. */
export const recordFile = 'built.txt';

export const hashOfPath = remembered((path) => hashOf(path.normalize()).slice(0, 12));

/** The words of each line, by its first: the hash of the file's path. */
export function readRecord(outDir: string): Map<string, string[]> {
  const file = join(outDir, recordFile);
  const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n') : [];
  return new Map(lines.map((line) => line.split(' ')).map(([path = '', ...rest]) => [path, rest]));
}

const litter = /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\.assetsignore|\.partial)$/;

function foreignFiles(outDir: string): string[] {
  const record = readRecord(outDir);
  const isRecorded = (path: string): boolean => record.has(hashOfPath(path));
  return allFiles(outDir).filter(
    (path) =>
      !isRecorded(path.replace(/\.(br|gz)$/, '')) &&
      !isRecorded(path) &&
      !litter.test(path) &&
      path !== recordFile,
  );
}

/** Throws unless everything in the folder may be replaced. */
export function checkOutDir({ outDir, contentDir, publicDir, dataDir }: Folders): void {
  const refuse = (reason: string): never => {
    throw new OwnerError(`OUT_DIR (${outDir}) ${reason}. Nothing was changed.`);
  };
  if (holds(outDir, root) || holds(outDir, '.'))
    refuse('holds the project. Name a folder for the site alone');
  for (const folder of [contentDir, dataDir, publicDir]) {
    if (holds(outDir, folder) || holds(folder, outDir)) refuse(`must be apart from ${folder}`);
  }
  if (!fs.existsSync(outDir)) return;
  if (fs.statSync(outDir).isFile()) refuse('is a file, not a folder');
  const foreign = foreignFiles(outDir);
  if (foreign.length === 0) return;
  refuse(
    `holds files that no build wrote, such as ${foreign.slice(0, 3).join(', ')}. ` +
      'Move them away (to public/, if they belong to the site), or name an empty folder',
  );
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export const remove = (folder: string): void => fs.rmSync(folder, { recursive: true, force: true });

/** An empty folder beside the site's, so that the two can share files and change places. */
export function openDraft(outDir: string): string {
  const site = realPath(outDir);
  const prefix = `.${basename(site)}-draft-`;
  try {
    fs.mkdirSync(dirname(site), { recursive: true });
    for (const name of fs.readdirSync(dirname(site)).filter((each) => each.startsWith(prefix))) {
      // What a build that was killed has left. It may have just moved the last site aside.
      if (isRunning(Number.parseInt(name.slice(prefix.length)))) continue;
      const left = join(dirname(site), name);
      if (name.endsWith('-last') && !fs.existsSync(site)) fs.renameSync(left, site);
      else remove(left);
    }
    const draft = join(dirname(site), prefix + process.pid);
    fs.mkdirSync(draft);
    return draft;
  } catch {
    // Only the site's own folder may be written to.
    return fs.mkdtempSync(join(tmpdir(), prefix));
  }
}

/** Documents follow the files that they name, and the service worker, which names both, comes last. */
const turnOf = (path: string): number =>
  [/\.html(\.br|\.gz)?$/, /^sw\.js/, /^built\.txt$/].findIndex((late) => late.test(path));

/** Each file is renamed into place, so that nobody reads half of one. */
function copyOver(draft: string, outDir: string): void {
  const files = allFiles(draft).sort((one, other) => turnOf(one) - turnOf(other));
  const [before, kept] = [allFiles(outDir), new Set(files)];
  // Both sites are recorded first, so that a build that is cut off here does not block the next.
  fs.writeFileSync(join(outDir, recordFile), [...before, ...files].map(hashOfPath).join('\n'));
  const partial = join(outDir, '.partial');
  for (const path of files) {
    if (path === recordFile)
      for (const stale of before) if (!kept.has(stale)) remove(join(outDir, stale));
    fs.mkdirSync(dirname(join(outDir, path)), { recursive: true });
    fs.copyFileSync(join(draft, path), partial);
    fs.renameSync(partial, join(outDir, path));
  }
}

/** Puts the draft in the site's place, all at once. What is left at `draft` can then be removed. */
export function swap(draft: string, outDir: string): void {
  const [site, last] = [realPath(outDir), `${draft}-last`];
  fs.mkdirSync(site, { recursive: true });
  fs.chmodSync(draft, fs.statSync(site).mode);
  try {
    fs.renameSync(site, last);
  } catch {
    // The folder is a mount, or its parent is not ours.
    return copyOver(draft, site);
  }
  fs.renameSync(draft, site);
  fs.renameSync(last, draft);
}
