// Each person's unpublished version of a file. A draft is one file in DATA_DIR/drafts: a line of
// JSON, and then its bytes.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Person } from '#domain/editor-api.ts';
import { hashOf } from '#publisher/cache.ts';
import { writeWhole } from '#publisher/places.ts';
import { fileOf, readFolder, type SourceFile } from '#publisher/snapshot.ts';

interface Heading {
  by: Pick<Person, 'id' | 'name'>;
  name: string;
  /** The folder's file when the draft began. Its hash is '' if there was none. */
  base: { hash: string; text?: string };
}

export interface Draft extends Heading {
  /** Absent if the draft deletes the file. */
  file?: SourceFile;
  /** The draft's own file. */
  stored: SourceFile;
}

const draftsDir = (dataDir: string): string => join(dataDir, 'drafts');

const draftFile = (dataDir: string, { by, name }: Omit<Heading, 'base'>): string =>
  join(draftsDir(dataDir), hashOf(by.id, name).slice(0, 32));

const opened = new WeakMap<SourceFile, Draft>();

function openDraft(stored: SourceFile): Draft {
  const bytes = stored.read();
  const start = bytes.indexOf('\n') + 1;
  const { isDeleted, by, name, base } = JSON.parse(bytes.toString('utf8', 0, start));
  const file = fileOf(name, bytes.subarray(start), stored.modified);
  // A large picture stays on the disk until it is needed.
  file.read = () => stored.read().subarray(start);
  const draft = { by, name, base, stored, file: isDeleted ? undefined : file };
  opened.set(stored, draft);
  return draft;
}

export const readDrafts = (dataDir: string): Draft[] =>
  [...readFolder(draftsDir(dataDir)).values()].map((file) => opened.get(file) ?? openDraft(file));

export function writeDraft(dataDir: string, heading: Heading, bytes?: Buffer): void {
  const { by, name, base } = heading;
  const line = { version: 1, by: { id: by.id, name: by.name }, name, base, isDeleted: !bytes };
  const parts = [Buffer.from(`${JSON.stringify(line)}\n`), bytes ?? Buffer.of()];
  writeWhole(draftFile(dataDir, heading), Buffer.concat(parts));
}

export const dropDraft = (dataDir: string, draft: Omit<Heading, 'base'>): void =>
  rmSync(draftFile(dataDir, draft), { force: true });
