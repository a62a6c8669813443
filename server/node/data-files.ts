// The files in DATA_DIR, and how they are read and flushed.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join, resolve } from 'node:path';

export const databaseFile = (dataDir: string): string => resolve(dataDir, 'leads.db');
export const erasedFile = (dataDir: string): string => join(dataDir, 'erased.jsonl');
/** Imported whenever it is found, and then deleted. */
export const linesFile = (dataDir: string): string => join(dataDir, 'leads.jsonl');
/** The lines of an import that were no leads. */
export const unreadableFile = (dataDir: string): string => join(dataDir, 'leads.unreadable.txt');

/** With the copies that version 1.1 kept of what it imported. */
const importable = /^leads(\.imported(-\d+)?)?\.jsonl$/i;

export const isDataFileName = (name: string): boolean =>
  importable.test(name) ||
  /^((leads|sign-ins)\.db(-journal)?|leads\.unreadable\..*|erased\.jsonl)$/i.test(name);

const filesIn = (dataDir: string, isWanted: (name: string) => boolean): string[] =>
  (existsSync(dataDir) ? readdirSync(dataDir) : [])
    .filter(isWanted)
    .map((name) => join(dataDir, name));

export const dataFiles = (dataDir: string): string[] => filesIn(dataDir, isDataFileName);

/** What could not be read, so that no erasure reaches it. */
export const unreadableFiles = (dataDir: string): string[] =>
  filesIn(dataDir, (name) => /^leads\.unreadable\..*(txt|db)$/.test(name));

export const filesToImport = (dataDir: string): string[] =>
  filesIn(dataDir, (name) => importable.test(name));

/** Nothing for a line that a crash or a full disk cut short. */
export function parseLine(line: string): { id: string; version?: unknown } | undefined {
  try {
    // Trimming also drops the byte order mark that an editor may add.
    const entry = JSON.parse(line.trim()) as { id: string };
    return typeof entry.id === 'string' ? entry : undefined;
  } catch {
    return undefined;
  }
}

export const privately = { mode: 0o600, flush: true };

/** A new or renamed file survives a power cut only once the folder that lists it is flushed. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** Of a plain file only: reading a pipe or a terminal would wait for ever. */
export function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : 0;
}

const signatures = { database: 'SQLite format 3', gzip: '\x1f\x8b' };

export async function isFileOf(kind: keyof typeof signatures, path: string): Promise<boolean> {
  if (sizeOf(path) === 0) return false;
  const file = await open(path);
  const { buffer } = await file.read().finally(() => file.close());
  return Buffer.from(buffer.buffer).toString('latin1').startsWith(signatures[kind]);
}
