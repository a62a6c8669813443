import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { settingsHelp } from '#domain/settings-help.ts';
import { readServerSettings } from '#domain/settings.ts';
import { isPackaged, root } from '#publisher/places.ts';
import {
  packedDir,
  readBuildSettings,
  readEnvironment,
  type BuildSettings,
} from '#publisher/settings.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { startServer } from '#server/node/server.ts';
import type { RunningEditor } from './editor.ts';
import { printLink } from './sign-in.ts';

const signInCommand = isPackaged(root) ? 'npx plumbline sign-in' : 'npm run sign-in';

/** No mistake in the content, and no full disk, takes the last site and the inbox down. */
async function publishAtStart(settings: BuildSettings, isOutDirGiven: boolean): Promise<void> {
  const hasSite = existsSync(join(settings.outDir, 'site.json'));
  // That site was built elsewhere, from content that may be newer than the package's.
  if (hasSite && isOutDirGiven && settings.contentDir.startsWith(packedDir))
    return console.log(`Serving ${settings.outDir} as it is, since this folder has no content/`);
  const { buildSite } = await import('./build.ts');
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

  let editor: Promise<RunningEditor> | undefined;
  const loadEditor = (): Promise<RunningEditor> =>
    (editor ??= import('./editor.ts').then(({ startEditor }) => startEditor(environment)));
  const server = await startServer({
    root: build.outDir,
    ...settings,
    editor: async () => (await loadEditor()).routes,
    async expiringAttestations() {
      const { expiringSoon } = await import('#publisher/attestations/issued.ts');
      // Read again, as the editor's first save makes a content folder of its own.
      const { contentDir } = readBuildSettings(environment);
      return expiringSoon({ contentDir, dataDir: settings.dataDir }, Date.now());
    },
  });
  // The history starts from what has just been published, before any edit by hand.
  if (!asBuilt) await loadEditor();
  async function stop(): Promise<void> {
    await (await editor)?.close();
    await server.close();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
  console.log(`The site is at ${server.url}/`);
  console.log(`Leads sent to this server are kept in ${databaseFile(settings.dataDir)}`);
  // Others may read a log, and a link in it would let them in.
  if (!process.stdout.isTTY)
    return console.log(`For a link that signs you in, run \`${signInCommand}\`.`);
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
