// Compressed copies, which the built-in server and nginx send in place of a file.
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { cached } from './cache.ts';

/** Half of the sample report is tags, which a PDF holds as plain text. */
export const isCompressible = (path: string): boolean =>
  /\.(html|css|js|json|svg|xml|txt|ttf|ics|webmanifest)$|\breport\.pdf$/.test(path);

export const compressedSuffixes = ['.br', '.gz'];

/** Holds a compressed document whole, which saves a trip to the compressor's thread. */
const chunkSize = 32_768;

/** Past this size, a file is a list of a long archive, which changes with every post. */
const longList = 100_000;

const bestBrotli = (data: Buffer): Promise<Buffer> =>
  cached([data], () => promisify(brotliCompress)(data));

/** The best compression takes 60 times as long as this, to save a tenth. */
const quickBrotli = (data: Buffer): Promise<Buffer> =>
  promisify(brotliCompress)(data, { chunkSize, params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });

/** In the order of `compressedSuffixes`. zlib works on threads of its own. */
export async function compress(path: string, data: Buffer, isArchived = false): Promise<Buffer[]> {
  if (!isCompressible(path)) return [];
  const isLongList = data.length > longList && !/^assets\/|\.pdf$/.test(path);
  const brotli = isArchived || isLongList ? quickBrotli : bestBrotli;
  return Promise.all([brotli(data), promisify(gzip)(data, { chunkSize })]);
}
