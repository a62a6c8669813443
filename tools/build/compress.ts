import { readdir, readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';
import { cached } from './cache.ts';

/** Half of the sample report is tags, which a PDF holds as plain text. */
export const isCompressible = (path: string): boolean =>
  /\.(html|css|js|json|svg|xml|txt|ttf|ics|webmanifest)$|\breport\.pdf$/.test(path);

export const brotli = (data: string | Buffer): Promise<Buffer> =>
  cached([data], () => promisify(brotliCompress)(data));

/** Every file under a folder, by its path from there, without the compressed copies. */
export async function listFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/** The best compression takes 30 times as long as this, to save a tenth. */
const quickBrotli = (data: Buffer): Promise<Buffer> =>
  promisify(brotliCompress)(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });

/** So that a long archive builds quickly, only this many posts get the best compression. */
const recentPosts = 50;

async function compress(file: string, isArchived: boolean): Promise<void> {
  const data = await readFile(file);
  await writeFile(`${file}.br`, await (isArchived ? quickBrotli : brotli)(data));
  await writeFile(`${file}.gz`, await promisify(gzip)(data, { level: 9 }));
}

/** Runs last, so that the service worker is compressed too. The posts' slugs are newest first. */
export const precompress = (outDir: string, slugs: string[]): Plugin => ({
  name: 'precompress',
  apply: 'build',
  enforce: 'post',
  closeBundle: {
    order: 'post',
    sequential: true,
    async handler(error) {
      if (error) return;
      const paths = (await listFiles(outDir)).filter(isCompressible);
      const archived = new Set(slugs.slice(recentPosts));
      const slugIn = (path: string): string =>
        /(?:blog|posts)\/([^/]+)\.\w+$/.exec(path)?.[1] ?? '';
      // A few at a time, since each compressor holds megabytes.
      const queue = paths.values();
      const work = async (): Promise<void> => {
        for (const path of queue) await compress(join(outDir, path), archived.has(slugIn(path)));
      };
      await Promise.all(Array.from({ length: availableParallelism() + 1 }, work));
    },
  },
});
