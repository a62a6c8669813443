// A build writes to a draft folder. The site's own folder changes only once that is whole.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { copyFile, rename } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { allFiles, holds, isOwnFile, publicDir, root } from '../places.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { readEnvironment, type BuildSettings } from '../settings.ts';
import { hashOf } from '../cache.ts';
import { inParallel } from './in-parallel.ts';

type Folders = Pick<BuildSettings, 'outDir' | 'contentDir'>;

/** Lists what a build wrote. It is public, so it holds hashes: names would give unlisted posts away. */
const record = 'built.txt';
const hashOfPath = (path: string): string => hashOf(path.normalize()).slice(0, 12);
const litter = /(^|\/)(\.assetsignore|\.DS_Store|Thumbs\.db|desktop\.ini|\.partial[\w-]*)$/;

/** What a build wrote before there was a record, besides its compressed files and `public/`. */
const unrecorded = /^(assets|cards|icons|insights|posts)(\/|$)|^(_headers|report\.pdf)$|\.(br|gz)$/;

const entriesOf = (folder: string, recursive: boolean = true): string[] =>
  fs.readdirSync(folder, { recursive, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));

/** What no build wrote. A site from before the record is known by its site.json.br. */
function foreignFiles(outDir: string): string[] {
  const has = (path: string): boolean => fs.existsSync(join(outDir, path));
  if (has(record)) {
    const recorded = new Set(fs.readFileSync(join(outDir, record), 'utf8').split('\n'));
    return entriesOf(outDir).filter((path) => path !== record && !recorded.has(hashOfPath(path)));
  }
  if (!has('site.json.br')) return has('.') ? entriesOf(outDir, false) : [];
  return entriesOf(outDir).filter(
    (path) => !unrecorded.test(path) && !has(`${path}.br`) && !isOwnFile(path),
  );
}

/** Throws unless everything in the folder may be replaced. */
export function checkOutDir({ outDir, contentDir }: Folders): void {
  const refuse = (reason: string): never => {
    throw new OwnerError(`OUT_DIR (${outDir}) ${reason}. Nothing was changed.`);
  };
  if (holds(outDir, root)) refuse('holds the project. Name a folder for the site alone');
  const dataDir = resolve(readEnvironment().DATA_DIR?.trim() || '.data');
  for (const folder of [contentDir, dataDir, publicDir]) {
    if (holds(outDir, folder) || holds(folder, outDir)) refuse(`must be apart from ${folder}`);
  }
  if (fs.statSync(outDir, { throwIfNoEntry: false })?.isFile()) refuse('is a file, not a folder');
  const foreign = foreignFiles(outDir).filter((path) => !litter.test(path));
  if (foreign.length === 0) return;
  refuse(
    `holds files that no build wrote, such as ${foreign.slice(0, 3).join(', ')}. ` +
      'Move them away (to public/, if they belong to the site), or name an empty folder',
  );
}

/** Documents follow the files that they name, and the service worker, which names both, comes last. */
function turnOf(path: string): number {
  if (/^sw\.js(\.br|\.gz)?$/.test(path)) return 2;
  return /\.html(\.br|\.gz)?$/.test(path) ? 1 : 0;
}

/** Renamed into place, so that nobody reads half a file. */
async function replaceFile(source: string, target: string): Promise<void> {
  await rename(source, target).catch(async () => {
    // The site's folder is on another disk.
    const partial = join(dirname(target), `.partial-${randomUUID()}`);
    await copyFile(source, partial);
    await rename(partial, target);
  });
}

/** File by file, so that the site is never missing, and the folder may be a link or a mount. */
export async function replaceSite(draft: string, outDir: string): Promise<void> {
  const at = (path: string): string => join(outDir, path);
  const writeRecord = (paths: string[]): void =>
    fs.writeFileSync(at(record), paths.map(hashOfPath).join('\n'));
  const paths = entriesOf(draft);
  const files = allFiles(draft);

  fs.mkdirSync(outDir, { recursive: true });
  // Both sites are recorded first, so that a build that is cut off here does not block the next.
  writeRecord([...entriesOf(outDir), ...paths]);
  for (const folder of new Set(files.map(dirname))) fs.mkdirSync(at(folder), { recursive: true });
  for (const turn of [0, 1, 2]) {
    const due = files.filter((path) => turnOf(path) === turn);
    await inParallel(due, (path) => replaceFile(join(draft, path), at(path)));
  }
  const kept = new Set([record, ...paths].map(hashOfPath));
  for (const path of entriesOf(outDir)) {
    if (!kept.has(hashOfPath(path))) fs.rmSync(at(path), { recursive: true, force: true });
  }
  writeRecord(paths);
}

export function draftFolder(): string {
  const draft = join(root, '.cache', `draft-${randomUUID()}`);
  process.once('exit', () => fs.rmSync(draft, { recursive: true, force: true }));
  return draft;
}

/** Must be the last plugin. */
export function publish(draft: string, folders: Folders): Plugin {
  // Vite also closes a bundle that failed its checks while it was being written.
  let isWritten = false;
  return {
    name: 'publish',
    apply: 'build',
    enforce: 'post',
    configResolved({ build }) {
      if (relative(draft, build.outDir)) throw new OwnerError('Set OUT_DIR in place of --outDir.');
      checkOutDir(folders);
      console.log('Building the site…');
    },
    writeBundle: { order: 'post', sequential: true, handler: () => void (isWritten = true) },
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error || !isWritten) return;
        checkOutDir(folders);
        await replaceSite(draft, folders.outDir);
        console.log(`The site is now in ${folders.outDir}`);
      },
    },
  };
}
