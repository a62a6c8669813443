import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { settingsHelp } from '#domain/settings-help.ts';
import { readServerSettings } from '#domain/settings.ts';
import { splitMessage } from '#publisher/content/problems.ts';
import { isPackaged } from '#publisher/places.ts';
import {
  packedDir,
  readBuildSettings,
  readEnvironment,
  shippedDirs,
  type BuildSettings,
} from '#publisher/settings.ts';
import { backupRoutes } from '#server/backup/back-up.ts';
import { Editor } from '#server/editor/editor.ts';
import { editorRoutes } from '#server/editor/routes.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { startServer } from '#server/node/server.ts';
import { buildSite } from './build.ts';
import { settingFaults } from './check/setting-faults.ts';
import { initFolder } from './init.ts';
import { printLink } from './sign-in.ts';

/** No mistake in the content, and no full disk, takes the last site and the inbox down. */
async function publishAtStart(settings: BuildSettings, isOutDirGiven: boolean): Promise<void> {
  const hasSite = existsSync(join(settings.outDir, 'site.json'));
  // That site was built elsewhere, from content that may be newer than the package's.
  if (hasSite && isOutDirGiven && settings.contentDir.startsWith(packedDir))
    return console.log(`Serving ${settings.outDir} as it is, since this folder has no content/`);
  await buildSite(settings).catch((error: unknown) => {
    if (!hasSite) throw error;
    console.error(error instanceof OwnerError ? error.message : String(error));
    console.error('Nothing was published, so the last site is served.');
  });
}

async function serve({ asBuilt }: { asBuilt?: boolean }): Promise<void> {
  const environment = readEnvironment();
  const settings = readServerSettings(environment);
  const build = readBuildSettings(environment);
  if (!asBuilt) await publishAtStart(build, !!environment.OUT_DIR?.trim());
  const faults = settingFaults({
    build,
    server: settings,
    host: settings.publishCommand ? undefined : 'node',
  });
  const editor = new Editor({
    settings: build,
    publishCommand: settings.publishCommand,
    settingProblems: faults.map((fault) => {
      const [cause, cure] = splitMessage(fault);
      return { severity: 'warning', file: '.env', cause, cure };
    }),
    makeOwnFolders() {
      if (build.contentDir !== shippedDirs.content || !isPackaged(build.contentDir)) return build;
      console.log(`The editor wrote ${initFolder(resolve()).join(', ')} in ${resolve()}`);
      return readBuildSettings(environment);
    },
  });
  const server = await startServer({
    root: build.outDir,
    ...settings,
    editor: backupRoutes(() => editor.options.settings, environment).route(
      '/',
      editorRoutes(editor),
    ),
    async expiringAttestations() {
      const { expiringSoon } = await import('#publisher/attestations/issued.ts');
      // Read again, as the editor's first save makes a content folder of its own.
      const { contentDir } = readBuildSettings(environment);
      return expiringSoon({ contentDir, dataDir: settings.dataDir }, Date.now());
    },
  });
  editor.start();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void editor.close().then(server.close));
  console.log(`The site is at ${server.url}/`);
  console.log(`Leads sent to this server are kept in ${databaseFile(settings.dataDir)}`);
  // Others may read a log, and a link in it would let them in.
  if (!process.stdout.isTTY)
    return console.log('For a link that signs you in, run `plumbline sign-in`.');
  await printLink(settings, server.url, build.siteUrl).catch(({ message }: Error) =>
    console.error(`No link to sign in could be made. (${message})`),
  );
}

export function define(command: Command): void {
  command
    .option('--as-built', 'Serve the last site, and publish nothing')
    .addHelpText('after', `\n${settingsHelp}`)
    .action(serve);
}
