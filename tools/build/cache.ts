import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { root } from '#tools/places.ts';

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex');
}

/** Works out the answer for each key once. */
export function remembered<Result>(make: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key) as Result;
  };
}

/** Under node_modules, which hosts keep between builds. */
export const buildCache = join(root, 'node_modules/.cache/site');

/** Does slow work once for each set of inputs, which must hold all that the result depends on. */
export async function cached(
  inputs: (string | Uint8Array)[],
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  const file = join(buildCache, hashOf(sharp.versions.vips, String(make), ...inputs));
  if (existsSync(file)) return readFileSync(file);

  const result = await make();
  // Renamed into place, so that a build running alongside never reads half a file.
  const draft = `${file}.${randomUUID()}`;
  try {
    await mkdir(buildCache, { recursive: true });
    await writeFile(draft, result);
    await rename(draft, file);
  } catch {
    // A read-only cache costs only time.
  }
  return result;
}
