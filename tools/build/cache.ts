import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex');
}

/** Under node_modules, which hosts keep between builds. */
export const buildCache = fileURLToPath(new URL('../../node_modules/.cache/site', import.meta.url));

/** Does slow work once for each set of inputs, which must hold all that the result depends on. */
export async function cached(
  inputs: (string | Uint8Array)[],
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  const file = join(buildCache, hashOf(sharp.versions.vips, String(make), ...inputs));
  const kept = await readFile(file).catch(() => undefined);
  if (kept) return kept;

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
