// What `plumbline leads` does. Each command is safe while the server runs.
import { createWriteStream, lstatSync, readlinkSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { csvHeading, exportCsv, exportLines } from '#server/leads/export.ts';
import { addressKey } from '#server/leads/address.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { ServerSettings } from '#domain/settings.ts';
import { eraseSender } from '#server/store/erasure.ts';
import { hasLeads } from '#server/store/find.ts';
import { databaseFile, dataFiles, erasedFile, isDataFileName } from './data-files.ts';
import { openDataFolder, type DataFolder } from './data-folder.ts';

interface ExportOptions {
  format: 'csv' | 'jsonl';
  out?: string;
  semicolons?: boolean;
}

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return !!a && a.dev === b?.dev && a.ino === b.ino;
}

/** Sees through another spelling, a hard link and a symbolic link, even to a file yet to be made. */
function isInboxFile(path: string, dataDir: string): boolean {
  if (dataFiles(dataDir).some((file) => isSameFile(file, path))) return true;
  if (isDataFileName(basename(path)) && isSameFile(dirname(path), dataDir)) return true;
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return !!isLink && isInboxFile(resolve(dirname(path), readlinkSync(path)), dataDir);
}

function checkTarget(path: string, dataDir: string): void {
  if (isInboxFile(path, dataDir)) throw new OwnerError(`${path} is the inbox: name another file.`);
}

const hasInbox = (dataDir: string): boolean => dataFiles(dataDir).length > 0;

/** A command run in the wrong folder must not make an empty inbox there and report success. */
async function openExisting({ dataDir, retentionDays }: ServerSettings): Promise<DataFolder> {
  if (hasInbox(dataDir)) return openDataFolder(dataDir, retentionDays);
  throw new OwnerError(`There is no inbox in ${dataDir}. Check the current folder and DATA_DIR.`);
}

async function chunksToExport(
  settings: ServerSettings,
  { format, semicolons }: ExportOptions,
): Promise<AsyncIterable<string> | string[]> {
  const delimiter = semicolons ? ';' : ',';
  const database = hasInbox(settings.dataDir) && (await openExisting(settings)).database;
  if (database && (await hasLeads(database))) {
    return format === 'csv' ? exportCsv(database, delimiter) : exportLines(database);
  }
  console.error(`There are no leads in ${databaseFile(settings.dataDir)}.`);
  return format === 'csv' ? [csvHeading(delimiter)] : [];
}

export async function exportLeads(settings: ServerSettings, options: ExportOptions): Promise<void> {
  const { out } = options;
  if (out) checkTarget(out, settings.dataDir);
  const chunks = await chunksToExport(settings, options);
  const target = out ? createWriteStream(out, { mode: 0o600 }) : process.stdout;

  await pipeline(chunks, target).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early.
    if (error.code === 'EPIPE') return;
    if (!out || !error.syscall) throw error;
    throw new OwnerError(`${out} cannot be written. Is it open in Excel? (${error.message})`);
  });
  if (out) console.error(`Wrote ${resolve(out)}`);
}

export async function eraseLeads(settings: ServerSettings, address: string): Promise<void> {
  if (!addressKey(address).includes('@')) throw new OwnerError('--erase needs an email address.');
  const count = await eraseSender(await openExisting(settings), address);
  console.log(
    count === 0
      ? `The inbox has no lead from ${address}.`
      : `Erased ${count} ${count === 1 ? 'lead' : 'leads'} from ${address}. Copies stay in your mailbox, with any service that you forward to, and in exports and backups.`,
  );
}

/** An earlier backup of that name stands until the new one is whole. */
export async function backUp(settings: ServerSettings, file: string): Promise<void> {
  checkTarget(file, settings.dataDir);
  const { database } = await openExisting(settings);
  const draft = `${file}.${process.pid}.partial`;
  try {
    const copy = await open(draft, 'wx', 0o600);
    await database
      .copyTo(draft)
      .then(() => copy.sync())
      .finally(() => copy.close());
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw new OwnerError(`${file} cannot be written. (${(error as Error).message})`);
  }
  console.log(`Wrote ${resolve(file)}. Keep ${erasedFile(settings.dataDir)} too, if it exists.`);
}
