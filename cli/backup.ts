import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { holds, isPackaged } from '#publisher/places.ts';
import { readBuildSettings, readEnvironment, type BuildSettings } from '#publisher/settings.ts';
import { makeBackup } from '#server/backup/back-up.ts';
import { noteBackup } from '#server/backup/last.ts';
import { leadCount } from '#server/leads/describe.ts';
import { writeBeside } from '#server/node/backup.ts';
import { isFileOf } from '#server/node/data-files.ts';

async function checkTarget(file: string, settings: BuildSettings): Promise<void> {
  const { contentDir, publicDir, outDir, dataDir } = settings;
  if (isPackaged(contentDir) && !existsSync(dataDir))
    throw new OwnerError('This folder has no content and no leads. Check the current folder.');
  const around = [contentDir, publicDir, outDir, dataDir].find((folder) => holds(folder, file));
  if (around)
    throw new OwnerError(
      `A backup in ${around} could be published or lost with it. Name another place.`,
    );
  if (!existsSync(dirname(file))) throw new OwnerError(`There is no folder ${dirname(file)}.`);
  if (existsSync(file) && !(await isFileOf('gzip', file)))
    throw new OwnerError(
      `${file} is there already, and is no such backup. Name a file such as backup.tar.gz.`,
    );
}

async function backUp(typed: string): Promise<void> {
  const environment = readEnvironment();
  const settings = readBuildSettings(environment);
  const file = resolve(typed);
  await checkTarget(file, settings);
  const { leads, earlier } = await makeBackup(settings, environment, async (archive, count) => ({
    leads: count,
    earlier: await writeBeside(file, (draft) => copyFile(archive, draft).then(() => true)),
  })).catch(({ message }: Error) => {
    throw new OwnerError(`${file} was not written. (${message})`);
  });
  noteBackup(settings.dataDir);
  console.log(
    `Wrote ${file}, with the content, its history, drafts, attestations and ${leadCount(leads)}.`,
  );
  if (leads === 0 || environment.PUBLISH_COMMAND)
    console.log('It holds none of the leads that are on Cloudflare.');
  if (earlier) console.log(`The earlier backup is now ${earlier}.`);
}

export function define(command: Command): void {
  command.argument('<file>', 'Such as backup.tar.gz').action(backUp);
}
