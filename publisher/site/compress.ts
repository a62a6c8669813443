import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';
import { allFiles } from '../places.ts';
import { cached } from '../cache.ts';
import { inParallel } from './in-parallel.ts';
import type { Site } from './site.ts';

/** Half of the sample report is tags, which a PDF holds as plain text. */
export const isCompressible = (path: string): boolean =>
  /\.(html|css|js|json|svg|xml|txt|ttf|ics|webmanifest)$|\breport\.pdf$/.test(path);

export const brotli = (data: string | Buffer): Promise<Buffer> =>
  cached([data], () => promisify(brotliCompress)(data));

/** A built site's files, without the compressed copies. */
export const listFiles = (folder: string): string[] =>
  allFiles(folder).filter((path) => !/\.(br|gz)$/.test(path));

/** Holds a compressed document whole, which saves a trip to the compressor's thread. */
const chunkSize = 32_768;

/** The best compression takes 60 times as long as this, to save a tenth. */
const quickBrotli = (data: Buffer): Promise<Buffer> =>
  promisify(brotliCompress)(data, { chunkSize, params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });

/** So that a long archive builds quickly, only this many posts get the best compression. */
const recentPosts = 50;

async function compress(file: string, isArchived: boolean): Promise<void> {
  const data = readFileSync(file);
  writeFileSync(`${file}.br`, await (isArchived ? quickBrotli : brotli)(data));
  writeFileSync(`${file}.gz`, await promisify(gzip)(data, { chunkSize, level: 9 }));
}

const slugIn = (path: string): string => /(?:blog|posts)\/([^/]+)\.\w+$/.exec(path)?.[1] ?? '';

/** Gives its compressed copies to each built file that has none yet. */
export async function compressFiles({ settings: { outDir }, posts }: Site): Promise<void> {
  const archived = new Set(posts.slice(recentPosts).map(({ slug }) => slug));
  const paths = listFiles(outDir).filter(
    (path) => isCompressible(path) && !existsSync(join(outDir, `${path}.br`)),
  );
  await inParallel(paths, (path) => compress(join(outDir, path), archived.has(slugIn(path))));
}

/** Runs last, so that the service worker is compressed too. */
export const precompress = (site: Site): Plugin => ({
  name: 'precompress',
  apply: 'build',
  enforce: 'post',
  closeBundle: {
    order: 'post',
    sequential: true,
    handler: (error) => (error ? undefined : compressFiles(site)),
  },
});
