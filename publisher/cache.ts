import { AsyncLocalStorage } from 'node:async_hooks';
import { createHash, hash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';

/** Names the code that is running. Uncompiled code may differ at every start. */
export const codeVersion: string = import.meta.env?.CODE_VERSION ?? randomUUID();

export function hashOf(...parts: (string | Uint8Array)[]): string {
  // A long archive asks some 30,000 times, nearly always of text, which is quickest joined.
  if (parts.every((part) => typeof part === 'string'))
    return hash('sha256', `${parts.join('\0')}\0`);
  const hashed = createHash('sha256');
  for (const part of parts) hashed.update(part).update('\0');
  return hashed.digest('hex');
}

const objectHashes = new WeakMap<object, string>();

/** For plain data that many pages share, and that never changes. */
export function hashOfShared(value: object): string {
  const known = objectHashes.get(value) ?? hashOf(JSON.stringify(value));
  objectHashes.set(value, known);
  return known;
}

/** Works out the answer for each key once. */
export function remembered<Result>(make: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key) as Result;
  };
}

/** Under this folder's node_modules, which hosts keep between builds. */
const buildCache = resolve('node_modules/.cache/site');

const passing = new AsyncLocalStorage<true>();

/** For work on unfinished text, whose results will never be asked for again. */
export const withoutKeeping = <Result>(work: () => Result): Result => passing.run(true, work);

function keep<Result extends Buffer | string>(file: string, result: Result): Result {
  if (passing.getStore()) return result;
  // Renamed into place, so that a build running alongside never reads half a file.
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(buildCache, { recursive: true });
    writeFileSync(draft, result);
    renameSync(draft, file);
  } catch {
    // A read-only cache costs only time.
  }
  return result;
}

/**
 * Keeps the result of slow work between builds. The key is the source of `make` and the `inputs`,
 * which must hold all else that the result depends on.
 */
export async function cached(
  inputs: (string | Uint8Array)[],
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  const file = join(buildCache, hashOf(String(make), ...inputs));
  if (existsSync(file)) return readFileSync(file);
  return keep(file, await make());
}

/** As `cached`, for work that cannot be awaited. */
export function cachedSync(inputs: string[], make: () => string): string {
  const file = join(buildCache, hashOf(...inputs));
  return existsSync(file) ? readFileSync(file, 'utf8') : keep(file, make());
}

const day = 86_400_000;
const unusedLimit = 30 * day;

/** Forgets what no build has read for a month. It looks once a day. */
export function pruneCache(): void {
  const lastUse = (file: string): number => {
    const { atimeMs = 0, mtimeMs = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
    return Math.max(atimeMs, mtimeMs);
  };
  const marker = join(buildCache, 'pruned');
  if (Date.now() - lastUse(marker) < day) return;
  keep(marker, '');
  if (!existsSync(marker)) return;
  for (const file of readdirSync(buildCache).map((name) => join(buildCache, name))) {
    if (Date.now() - lastUse(file) > unusedLimit) rmSync(file, { force: true });
  }
}
