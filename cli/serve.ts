import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { settingsHelp } from '#domain/settings-help.ts';
import { readServerSettings } from '#domain/settings.ts';
import { root } from '#publisher/places.ts';
import { deskPaths } from '#server/desk/paths.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { startServer } from '#server/node/server.ts';
import { readEnvironment } from '#publisher/settings.ts';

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
  command.addHelpText('after', `\n${settingsHelp}`).action(serve);
}
