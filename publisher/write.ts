// The publisher's writing end. A draft takes what has not changed from the last site, by hard links.
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pMap from 'p-map';
import { OwnerError } from '#domain/owner-error.ts';
import { codeVersion, hashOf } from './cache.ts';
import { compress, compressedSuffixes, hasCopies, isCompressible } from './compress.ts';
import {
  checkOutDir,
  hashOfPath,
  openDraft,
  readRecord,
  recordFile,
  remove,
  swap,
  type Folders,
} from './out-dir.ts';
import type { Output, Outputs, RenderedSite, WrittenFile, WrittenFiles } from './output.ts';

/** Enough to keep the cores drawing, with few pictures in memory. */
const concurrency = 4;

function share(from: string, to: string): void {
  try {
    fs.linkSync(from, to);
  } catch {
    // The draft is on another disk, or the disk has no links.
    fs.copyFileSync(from, to);
  }
}

/** Replaces the site in `outDir`, or else leaves it whole. Gives the paths of the files that it made. */
export async function writeSite(
  folders: Folders,
  { outputs, finish }: RenderedSite,
  onProgress?: (done: number, total: number) => void,
): Promise<string[]> {
  const { outDir } = folders;
  const recordedAt = (): number | undefined =>
    fs.statSync(join(outDir, recordFile), { throwIfNoEntry: false })?.mtimeMs;
  // A folder that has a record is checked just before it is replaced.
  if (!fs.existsSync(join(outDir, recordFile))) checkOutDir(folders);
  const draft = openDraft(outDir);
  const [lastBuild = 0, record] = [recordedAt(), readRecord(outDir)];
  const written: WrittenFiles = new Map();
  const made: string[] = [];
  // Awaited last, so that other pages are rendered in the meantime.
  const copies = new Map<string, Promise<Buffer[]>>();
  const madeFolders = new Set<string>();

  function inDraft(path: string): string {
    const folder = dirname(path);
    if (!madeFolders.has(folder)) fs.mkdirSync(join(draft, folder), { recursive: true });
    madeFolders.add(folder);
    return `${draft}/${path}`;
  }

  /** A file that is already there may be shared with the live site, and must not be written to. */
  const writeNew = (path: string, data: Buffer): void =>
    fs.writeFileSync(inDraft(path), data, { flag: 'wx' });

  /** False unless the last site has this very file, untouched since. */
  function keep(path: string, key: string, { isArchived }: Output): boolean {
    const [lastKey, revision = '', size] = record.get(hashOfPath(path)) ?? [];
    if (lastKey !== key) return false;
    const [from, to] = [`${outDir}/${path}`, inDraft(path)];
    const file = fs.statSync(from, { throwIfNoEntry: false });
    if (file?.size !== Number(size) || file.mtimeMs > lastBuild) return false;
    const suffixes = ['', ...(hasCopies(path, file.size, isArchived) ? compressedSuffixes : [])];
    try {
      for (const suffix of suffixes) share(from + suffix, to + suffix);
    } catch {
      // A compressed copy has been removed.
      for (const suffix of suffixes) remove(to + suffix);
      return false;
    }
    written.set(path, { key, revision, size: file.size });
    return true;
  }

  async function make(path: string, key: string, output: Output): Promise<WrittenFile> {
    const data = Buffer.from(await output.make());
    if (hasCopies(path, data.length, output.isArchived)) copies.set(path, compress(data));
    // A failure is thrown where it is awaited. Until then, it must not end the process.
    copies.get(path)?.catch(() => {});
    writeNew(path, data);
    return { key, revision: hash('sha256', data).slice(0, 8), size: data.length };
  }

  async function add(files: Outputs): Promise<void> {
    const changed = [...files].flatMap(([path, output]) => {
      const key = hashOf(`${codeVersion}${output.key}${!!output.isArchived}`).slice(0, 16);
      return keep(path, key, output) ? [] : { path, key, output };
    });
    // What gets compressed goes first, so that other cores do that while the rest is rendered.
    changed.sort(
      (one, other) => Number(!!one.output.isArchived) - Number(!!other.output.isArchived),
    );
    const total = made.length + changed.length;
    const work = async ({ path, key, output }: (typeof changed)[number]): Promise<void> => {
      // Rendering never waits, and would hold up both the compressing and a server's visitors.
      await setImmediate();
      written.set(path, await make(path, key, output));
      made.push(path);
      onProgress?.(made.length, total);
    };
    await pMap(changed, work, { concurrency });
  }

  try {
    // Ours would be written over an owner's own compressed copy, which may be out of date.
    const isCopy = (path: string): boolean =>
      /\.(br|gz)$/.test(path) &&
      outputs.has(path.slice(0, -3)) &&
      isCompressible(path.slice(0, -3));
    await add(new Map([...outputs].filter(([path]) => path !== recordFile && !isCopy(path))));
    await add(finish(written));
    for (const [path, compressed] of copies)
      for (const [index, copy] of (await compressed).entries())
        writeNew(path + compressedSuffixes[index], copy);
    checkOutDir(folders);
    if ((recordedAt() ?? 0) !== lastBuild)
      throw new OwnerError(`Another build has just changed ${outDir}. Build again.`);
    const lines = [...written].map(([path, { key, revision, size }]) =>
      [hashOfPath(path), key, revision, size].join(' '),
    );
    fs.writeFileSync(inDraft(recordFile), lines.sort().join('\n'));
    swap(draft, outDir);
    return made;
  } finally {
    remove(draft);
  }
}
