import type { Command } from 'commander';
import { backUp, eraseLeads, exportLeads } from '#server/node/commands.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { readServerSettings } from '#domain/settings.ts';
import { readEnvironment } from '#publisher/settings.ts';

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
