// A backup as a file: a tar archive, compressed, with a manifest that vouches for every other entry.
import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { create, extract, type ReadEntry } from 'tar';
import { z } from 'zod';
import { OwnerError } from '#domain/owner-error.ts';
import { allFiles } from '#publisher/places.ts';

const manifestName = 'backup.json';
const version = 1;

const manifestSchema = z.object({
  at: z.iso.datetime(),
  settings: z.record(z.string(), z.string().regex(/^.*$/)),
  /** The names alone. */
  secrets: z.string().regex(/^\w+$/).array(),
  /** Drafts and notes refer to them. Nothing here lets anyone in. */
  users: z.object({ id: z.string(), name: z.string(), isRemoved: z.boolean() }).array(),
});

export type Manifest = z.infer<typeof manifestSchema>;

const ownEntry =
  /^(backup\.json|data\/leads\.db|(content|public|data\/(drafts|history\.git|attestations))\/.+)$/s;

async function hashesIn(folder: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const name of allFiles(folder).filter((each) => each !== manifestName)) {
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(join(folder, name))) hash.update(chunk);
    hashes[name.normalize()] = hash.digest('hex');
  }
  return hashes;
}

export const writeManifest = (folder: string, manifest: Manifest, files?: object): Promise<void> =>
  writeFile(join(folder, manifestName), JSON.stringify({ version, ...manifest, files }, null, 2));

export async function readManifest(folder: string): Promise<Manifest & { files?: unknown }> {
  const found = JSON.parse(await readFile(join(folder, manifestName), 'utf8').catch(() => '{}'));
  if (found.version > version) throw new OwnerError('A newer version of this program made it');
  const { data } = manifestSchema.safeParse(found);
  if (!data) throw new OwnerError('It is not a backup that this program made');
  return { ...data, files: found.files };
}

export async function pack(folder: string, manifest: Manifest, file: string): Promise<void> {
  await writeManifest(folder, manifest, await hashesIn(folder));
  // Most of the bytes are photos, which no higher level would shrink.
  const options = {
    cwd: folder,
    file,
    gzip: { level: 1 },
    mode: 0o600,
    portable: true,
    strict: true,
  };
  await create(options, allFiles(folder));
}

/** Takes only plain files with our own names, and throws unless they are all that was packed. */
export async function unpack(file: string, folder: string): Promise<Manifest> {
  let foreign: string | undefined;
  const filter = (name: string, entry: ReadEntry | Stats): boolean => {
    const isFile = 'type' in entry && entry.type === 'File';
    const isOurs = isFile && ownEntry.test(name) && !name.split(/[/\\]/).includes('..');
    if (!isOurs) foreign ??= name;
    return isOurs;
  };
  try {
    // In step, so that nothing is still being written once it has failed.
    extract({ file, cwd: folder, filter, sync: true, strict: true, preserveOwner: false });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? error : new OwnerError(`It is damaged, or no backup (${message})`);
  }
  const manifest = await readManifest(folder);
  if (foreign) throw new OwnerError(`It holds ${JSON.stringify(foreign)}, as no backup does`);
  if (!isDeepStrictEqual(manifest.files, await hashesIn(folder))) {
    throw new OwnerError('It is damaged: its files are not those that were backed up');
  }
  return manifest;
}
