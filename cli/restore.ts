import { appendFileSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { portableSettings, type Environment } from '#domain/settings.ts';
import { isPackaged } from '#publisher/places.ts';
import { readBuildSettings, readEnvironment } from '#publisher/settings.ts';
import { restore, type Restored } from '#server/backup/restore.ts';
import { leadCount } from '#server/leads/describe.ts';
import { restoreLeads, type RestoredLeads } from '#server/node/backup.ts';
import { isFileOf } from '#server/node/data-files.ts';
import { buildSite } from './build.ts';

function lineOf([name, value]: [string, string]): string {
  const quote = ["'", '`'].find((mark) => !value.includes(mark)) ?? '"';
  return `${name}=${quote}${value}${quote}`;
}

/** Settings depend on each other, so a machine that has its own in .env keeps them all. */
function restoreSettings({ settings, secrets }: Restored, environment: Environment): void {
  const differing = Object.entries(portableSettings(settings)).filter(
    ([name, value]) => environment[name] !== value,
  );
  const lines = differing.map(lineOf).join('\n');
  const own = portableSettings(readEnvironment('.env', ''));
  if (lines && Object.keys(own).length === 0) {
    appendFileSync('.env', `\n${lines}\n`, { mode: 0o600 });
    console.log(`Added these settings to .env:\n${lines}`);
  } else if (lines)
    console.log(`Your settings stay as they are. The backup was made with:\n${lines}`);
  const missing = secrets.filter((name) => !environment[name]);
  if (missing.length > 0) console.log(`Enter these again in .env: ${missing.join(', ')}.`);
}

function reportLeads({ added, setAside }: RestoredLeads): void {
  if (setAside)
    console.log(`The inbox was damaged, and is now ${setAside}. It may hold later leads.`);
  console.log(
    `Added ${leadCount(added)} that the inbox lacked. Those that it had are as they were.`,
  );
}

function report({ at, kept, leads, unlisted }: Restored, source: string): void {
  const time = `${at.slice(0, 16).replace('T', ' ')} UTC`;
  console.log(`Restored ${source}, made on ${time}.`);
  console.log(`What it replaced is in ${kept}. To go back, restore that folder.`);
  if (leads) reportLeads(leads);
  if (unlisted.length > 0)
    console.log(
      `These were taken out of the public register since, and stay out: ${unlisted.join(', ')}.`,
    );
  console.log(
    `Every erasure and withdrawal that this machine knows still holds. Repeat any that was made on another since ${time}.`,
  );
  console.log(
    'A backup holds no sign-in or passkey. On a new machine, run `plumbline sign-in` and send each partner a new link.',
  );
}

async function restoreFrom(source: string): Promise<void> {
  if (!existsSync(source)) throw new OwnerError(`There is no file ${resolve(source)}.`);
  const environment = readEnvironment();
  const settings = readBuildSettings(environment);
  if (await isFileOf('database', source))
    return reportLeads(await restoreLeads(settings.dataDir, source));
  // The package's own files are never written.
  if (isPackaged(settings.contentDir)) settings.contentDir = resolve('content');
  if (isPackaged(settings.publicDir)) settings.publicDir = resolve('public');
  const restored = await restore(source, settings, environment);
  report(restored, source);
  restoreSettings(restored, environment);
  await buildSite(readBuildSettings());
}

export function define(command: Command): void {
  command
    .argument(
      '<file>',
      'A backup of the firm or of its leads, or the folder that an earlier restore kept',
    )
    .action(restoreFrom);
}
