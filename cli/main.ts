#!/usr/bin/env node
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { deskPaths } from '#server/desk/paths.ts';
import { backUp, eraseLeads, exportLeads } from '#server/node/commands.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { startServer } from '#server/node/server.ts';
import { readServerSettings } from '#server/node/settings.ts';
import { runCommand } from './command.ts';
import { OwnerError, readEnvironment } from '#tools/settings.ts';

const help = `Usage:
  plumbline             Serve the built site, and keep its leads in the current folder
  plumbline leads       Print the leads as CSV
    --out FILE          Write them to a file, ready for Excel
    --semicolons        Separate with semicolons, for an Excel that shows only one column
    --format jsonl      One line of JSON for each lead, in place of CSV
    --erase ADDRESS     Erase every lead from that email address, for good
    --backup FILE       Write a copy of the inbox, even while the server runs
  plumbline --help      Show this text

Settings, from the environment or from .env in the current folder:
  PORT                  The port to listen on (4173)
  HOST                  The address to listen on (127.0.0.1; 0.0.0.0 admits other computers)
  DATA_DIR              The folder for the inbox, leads.db (.data)
  LEADS_PER_MINUTE      The most leads taken from one visitor's address (120)
  TRUST_PROXY           true if a proxy names that address in X-Forwarded-For (false)
  OUT_DIR               The built site to serve (the one that came with this program)
  DESK_PASSWORD         Turns on /desk, where you read leads; at least 12 characters
  NOTIFY_EMAIL, NOTIFY_FROM, SMTP_URL
                        Who is told of each lead, from whom, and through which mail server
  FORWARD_WEBHOOK_URL, FORWARD_WEBHOOK_SECRET
                        Where each lead is posted, and the secret that signs it
  FORWARD_HUBSPOT_PORTAL_ID, FORWARD_HUBSPOT_FORM_ID, HUBSPOT_REGION
                        The HubSpot form that each lead is sent to
  LEAD_RETENTION_DAYS   Erase leads after so many days (never)`;

interface LeadsOptions {
  out?: string;
  semicolons?: boolean;
  format?: string;
  erase?: string;
  backup?: string;
}

const misuse = (message: string): Error => new OwnerError(`${message}\n\n${help}`);

async function serve(): Promise<void> {
  const environment = readEnvironment();
  const settings = readServerSettings(environment);
  const ownBuild = fileURLToPath(new URL('../dist', import.meta.url));
  const root = resolve(environment.OUT_DIR?.trim() || ownBuild);
  const server = await startServer({ root, ...settings });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  console.log(`The site is at ${server.url}/`);
  console.log(`Leads sent to this server are kept in ${databaseFile(settings.dataDir)}`);
  console.log(
    settings.deskPassword
      ? `Read them at ${server.url}${deskPaths.list}`
      : 'Set DESK_PASSWORD to read them in a browser.',
  );
}

function leads(options: LeadsOptions): Promise<void> {
  const { erase, backup, out, semicolons } = options;
  const alone = (['erase', 'backup'] as const).find((name) => name in options);
  if (alone && Object.keys(options).length > 1) throw misuse(`--${alone} takes no other option.`);
  const format = options.format?.toLowerCase() ?? 'csv';
  if (format !== 'csv' && format !== 'jsonl') throw misuse('--format must be csv or jsonl.');
  if (format !== 'csv' && semicolons) throw misuse('--semicolons is only for CSV.');
  if (backup === '') throw misuse('--backup needs a file’s name.');

  const settings = readServerSettings(readEnvironment());
  if (erase !== undefined) return eraseLeads(settings, erase);
  return backup ? backUp(settings, backup) : exportLeads(settings, { format, out, semicolons });
}

function readArguments(): { command: string; options: LeadsOptions & { help?: boolean } } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: {
        help: { type: 'boolean', short: 'h' },
        out: { type: 'string' },
        semicolons: { type: 'boolean' },
        format: { type: 'string' },
        erase: { type: 'string' },
        backup: { type: 'string' },
      },
    });
    return { command: positionals.join(' '), options: values };
  } catch (error) {
    throw misuse(`${(error as Error).message.split('. ')[0]}.`);
  }
}

async function main(): Promise<string | void> {
  const { command, options } = readArguments();
  if (options.help || command === 'help') return help;
  if (command === 'leads') return leads(options);
  if (command) throw misuse(`Unknown command '${command}'.`);
  const [option] = Object.keys(options);
  if (option) throw misuse(`--${option} belongs to the leads command.`);
  return serve();
}

await runCommand(main);
