import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { root } from '#publisher/places.ts';
import { deskPaths } from '#server/desk/paths.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { startServer } from '#server/node/server.ts';
import { readServerSettings } from '#server/node/settings.ts';
import { readEnvironment } from '#tools/settings.ts';

const settingsHelp = `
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

async function serve(): Promise<void> {
  const environment = readEnvironment();
  const settings = readServerSettings(environment);
  const site = resolve(environment.OUT_DIR?.trim() || join(root, 'dist'));
  const server = await startServer({ root: site, ...settings });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  console.log(`The site is at ${server.url}/`);
  console.log(`Leads sent to this server are kept in ${databaseFile(settings.dataDir)}`);
  console.log(
    settings.deskPassword
      ? `Read them at ${server.url}${deskPaths.list}`
      : 'Set DESK_PASSWORD to read them in a browser.',
  );
}

export function define(command: Command): void {
  command.addHelpText('after', settingsHelp).action(serve);
}
