// Exports, erases or backs up leads. Each is safe while the server runs.
import { createWriteStream, lstatSync, readlinkSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { readServerSettings } from '#domain/settings.ts';
import { readEnvironment } from '#publisher/settings.ts';
import { addressKey } from '#server/leads/address.ts';
import { leadCount } from '#server/leads/describe.ts';
import { csvHeading, exportCsv, exportLines } from '#server/leads/export.ts';
import { writeBackup } from '#server/node/backup.ts';
import * as files from '#server/node/data-files.ts';
import { openDataFolder, type DataFolder } from '#server/node/data-folder.ts';
import { withWorkFolder } from '#server/node/locks.ts';
import { eraseSender } from '#server/store/erasure.ts';
import { countLeads } from '#server/store/find.ts';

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
  if (files.dataFiles(dataDir).some((file) => isSameFile(file, path))) return true;
  if (files.isDataFileName(basename(path)) && isSameFile(dirname(path), dataDir)) return true;
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return !!isLink && isInboxFile(resolve(dirname(path), readlinkSync(path)), dataDir);
}

function checkTarget(path: string, dataDir: string): void {
  if (isInboxFile(path, dataDir)) throw new OwnerError(`${path} is the inbox: name another file.`);
}

const hasInbox = (dataDir: string): boolean =>
  files.sizeOf(files.databaseFile(dataDir)) > 0 || files.filesToImport(dataDir).length > 0;

/** A command run in the wrong folder must not make an empty inbox there and report success. */
async function openExisting(dataDir: string): Promise<DataFolder> {
  if (hasInbox(dataDir)) return openDataFolder(dataDir);
  throw new OwnerError(`There is no inbox in ${dataDir}. Check the current folder and DATA_DIR.`);
}

async function chunksToExport(
  dataDir: string,
  { format, semicolons, out }: ExportOptions,
): Promise<AsyncIterable<string> | string[]> {
  const delimiter = semicolons ? ';' : ',';
  const database = hasInbox(dataDir) && (await openDataFolder(dataDir)).database;
  if (database && (await countLeads(database)) > 0) {
    return format === 'csv' ? exportCsv(database, delimiter) : exportLines(database);
  }
  const none = `There are no leads in ${files.databaseFile(dataDir)}`;
  const empty = format === 'csv' ? csvHeading(delimiter) : '';
  if (out && files.sizeOf(out) > Buffer.byteLength(empty)) {
    throw new OwnerError(`${none}, so ${out} stays as it is.`);
  }
  console.error(`${none}.`);
  return [empty];
}

export async function exportLeads(dataDir: string, options: ExportOptions): Promise<void> {
  const { out } = options;
  if (out) checkTarget(out, dataDir);
  if (out && (await files.isFileOf('database', out)))
    throw new OwnerError(`${out} is a backup: name another file.`);
  const chunks = await chunksToExport(dataDir, options);
  const target = out ? createWriteStream(out, { mode: 0o600 }) : process.stdout;

  await pipeline(chunks, target).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early.
    if (error.code === 'EPIPE') return;
    if (!out || !error.syscall) throw error;
    throw new OwnerError(`${out} cannot be written. Is it open in Excel? (${error.message})`);
  });
  if (out) console.error(`Wrote ${resolve(out)}`);
}

export async function eraseLeads(dataDir: string, typed: string): Promise<void> {
  const address = addressKey(typed);
  if (address.split('@').length !== 2 || /<.*</s.test(typed)) {
    throw new OwnerError('--erase needs one email address.');
  }
  const count = await eraseSender(await openExisting(dataDir), typed);
  console.log(
    count === 0
      ? `The inbox has no lead from ${address}.`
      : `Erased ${leadCount(count)} from ${address}. Copies stay in your mailbox, with any service that you forward to, and in exports and backups.`,
  );
  for (const file of files.unreadableFiles(dataDir)) console.log(`Look through ${file} yourself.`);
}

export async function backUp(dataDir: string, file: string): Promise<void> {
  checkTarget(file, dataDir);
  const folder = await openExisting(dataDir);
  const { leads, earlier } = await withWorkFolder(dataDir, () => writeBackup(folder, file)).catch(
    (error: Error) => {
      throw new OwnerError(`${file} was not written. (${error.message})`);
    },
  );
  console.log(`Wrote ${leadCount(leads)} to ${resolve(file)}.`);
  if (earlier) console.log(`The earlier file holds what this one lacks, and is now ${earlier}.`);
}

interface Options {
  out?: string;
  semicolons?: boolean;
  format?: string;
  erase?: string;
  backup?: string;
}

function leads(options: Options): Promise<void> {
  const { erase, backup, out, semicolons } = options;
  const alone = (['erase', 'backup'] as const).find((name) => name in options);
  if (alone && Object.keys(options).length > 1)
    throw new OwnerError(`--${alone} takes no other option.`);
  const format = options.format?.toLowerCase() ?? 'csv';
  if (format !== 'csv' && format !== 'jsonl')
    throw new OwnerError('--format must be csv or jsonl.');
  if (format !== 'csv' && semicolons) throw new OwnerError('--semicolons is only for CSV.');
  if (backup === '') throw new OwnerError('--backup needs a file’s name.');

  const { dataDir } = readServerSettings(readEnvironment());
  if (erase !== undefined) return eraseLeads(dataDir, erase);
  return backup ? backUp(dataDir, backup) : exportLeads(dataDir, { format, out, semicolons });
}

export function define(command: Command): void {
  command
    .description('Print the leads as CSV, or do as an option says')
    .option('--out <file>', 'Write them to a file, ready for Excel')
    .option('--semicolons', 'Separate with semicolons, for an Excel that shows only one column')
    .option('--format <name>', 'csv, or jsonl for one line of JSON for each lead')
    .option('--erase <address>', 'Erase every lead from that email address, for good')
    .option('--backup <file>', 'Write a copy of the inbox, even while the server runs')
    .action(leads);
}
