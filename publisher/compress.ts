// Compressed copies, which the built-in server and nginx send in place of a file.
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import pLimit from 'p-limit';
import { cached } from './cache.ts';

/** Half of the sample report is tags, which a PDF holds as plain text. */
export const isCompressible = (path: string): boolean =>
  /\.(html|css|js|json|svg|xml|txt|ttf|ics|webmanifest)$|\breport\.pdf$/.test(path);

export const compressedSuffixes = ['.br', '.gz'];

/** Past this size, a file is a list of a long archive, which changes with every post. */
const longList = 100_000;

/** A long archive would take minutes, so the server compresses its files as they are asked for. */
export const hasCopies = (path: string, size: number, isArchived = false): boolean =>
  isCompressible(path) && !isArchived && (size <= longList || /^assets\/|\.pdf$/.test(path));

const inTurn = pLimit(availableParallelism());

/** In the order of `compressedSuffixes`. zlib works on threads of its own. */
export const compress = (data: Buffer): Promise<Buffer[]> =>
  inTurn(() =>
    Promise.all([cached([data], () => promisify(brotliCompress)(data)), promisify(gzip)(data)]),
  );
