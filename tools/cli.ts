#!/usr/bin/env node
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { leadFile } from '#server/lead-file.ts';
import { leadsCsv, readInbox } from '#server/leads-csv.ts';
import { startServer } from '#server/server.ts';
import { readServerSettings } from '#server/settings.ts';
import { OwnerError, readEnvironment } from '#tools/settings.ts';

const help = `Usage:
  plumbline             Serve the built site, and keep its leads in the current folder
  plumbline leads       Print the leads as CSV
    --out FILE          Write them to a file, ready for Excel
    --semicolons        Separate with semicolons, for an Excel that shows only one column
  plumbline --help      Show this text

Settings, from the environment or from .env in the current folder:
  PORT                  The port to listen on (4173)
  HOST                  The address to listen on (127.0.0.1; 0.0.0.0 admits other computers)
  DATA_DIR              The folder for leads.jsonl (.data)
  LEADS_PER_MINUTE      The most leads taken from one visitor's address (120)
  TRUST_PROXY           true if a proxy names that address in X-Forwarded-For (false)
  OUT_DIR               The built site to serve (the one that came with this program)`;

interface LeadsOptions {
  out?: string;
  semicolons?: boolean;
}

async function serve(): Promise<void> {
  const environment = readEnvironment();
  const settings = readServerSettings(environment);
  const ownBuild = fileURLToPath(new URL('../dist', import.meta.url));
  const root = resolve(environment.OUT_DIR?.trim() || ownBuild);
  const server = await startServer({ root, ...settings });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  console.log(`The site is at ${server.url}/`);
  console.log(`Leads sent to this server are kept in ${leadFile(settings.dataDir)}`);
}

async function printLeads({ out, semicolons }: LeadsOptions): Promise<void> {
  const { dataDir } = readServerSettings(readEnvironment());
  const file = leadFile(dataDir);
  if (out && resolve(out) === file) throw new OwnerError(`${out} is the inbox: name another file.`);

  const { leads, damagedLines } = await readInbox(dataDir);
  if (leads.length === 0) console.error(`There are no leads in ${file}.`);
  for (const line of damagedLines) console.error(`Line ${line} of ${file} is not a whole lead.`);

  const csv = leadsCsv(leads, semicolons ? ';' : ',');
  if (out) {
    await writeFile(out, csv, { mode: 0o600 }).catch((error: Error) => {
      throw new OwnerError(`${out} cannot be written. Is it open in Excel? (${error.message})`);
    });
    console.error(`Wrote ${resolve(out)}`);
  } else {
    // A reader such as `head` may stop early.
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
    process.stdout.write(csv);
  }
}

function readArguments(): { command: string; options: LeadsOptions & { help?: boolean } } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: {
        help: { type: 'boolean', short: 'h' },
        out: { type: 'string' },
        semicolons: { type: 'boolean' },
      },
    });
    return { command: positionals.join(' '), options: values };
  } catch (error) {
    throw new OwnerError(`${(error as Error).message.split('. ')[0]}.\n\n${help}`);
  }
}

async function main(): Promise<void> {
  const { command, options } = readArguments();
  if (options.help || command === 'help') return console.log(help);
  if (command === 'leads') return printLeads(options);
  if (command) throw new OwnerError(`Unknown command '${command}'.\n\n${help}`);
  const [option] = Object.keys(options);
  if (option) throw new OwnerError(`--${option} belongs to the leads command.\n\n${help}`);
  return serve();
}

main().catch((error: unknown) => {
  console.error(error instanceof OwnerError ? error.message : error);
  process.exitCode = 1;
});
