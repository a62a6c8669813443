import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { readServerSettings, workerSettings, type Environment } from '#domain/settings.ts';
import { readBuildSettings, readEnvironment, type BuildSettings } from '#publisher/settings.ts';
import { settingFaults } from '../check/setting-faults.ts';
import { buildSite } from '../build.ts';
import { assetsIgnore, bind, configFor, type Database } from './config.ts';
import { openWrangler, type Wrangler } from './wrangler.ts';

interface DeployOptions {
  dryRun?: boolean;
  /** The owner's folder. */
  folder?: string;
  build?: typeof buildSite;
  wrangler?: Wrangler;
}

function keepRunning(): void {}

function checkedSettings(environment: Environment): BuildSettings {
  const build = readBuildSettings(environment);
  const server = readServerSettings(environment);
  const faults = settingFaults({ build, server, host: 'cloudflare' });
  if (faults.length === 0) return build;
  throw new OwnerError(`Nothing was deployed. Check your settings:\n  ${faults.join('\n  ')}`);
}

export async function deploy(environment: Environment, options: DeployOptions): Promise<void> {
  const settings = checkedSettings(environment);
  const { dryRun, folder = '.', build = buildSite, wrangler = openWrangler() } = options;
  const config = configFor(folder, settings);
  const secrets = workerSettings(environment);

  // Only its owner can read this folder.
  const scratch = mkdtempSync(join(tmpdir(), 'plumbline-deploy-'));
  function jsonFile(name: string, value: object): string {
    writeFileSync(join(scratch, name), JSON.stringify(value));
    return join(scratch, name);
  }
  const configOption = (): string[] => ['--config', jsonFile('wrangler.json', config)];

  function existingDatabases(): Database[] {
    // Wrangler signs the owner in, and asks which account, only when it has the terminal.
    if (process.stdout.isTTY) wrangler.run('d1', 'list', ...configOption());
    return wrangler.read('d1', 'list', '--json', ...configOption()) as Database[];
  }

  /** A deployment only adds secrets, so a setting that was deleted would stay in force. */
  function removeOldSecrets(): void {
    const stored = wrangler.read('secret', 'list', ...configOption()) as { name: string }[];
    const old = stored.filter(({ name }) => !secrets[name]).map(({ name }) => name);
    if (old.length === 0) return;
    console.log(`Removing from the Worker what your settings no longer have: ${old.join(', ')}.`);
    const deletions = jsonFile(
      'deletions.json',
      Object.fromEntries(old.map((name) => [name, null])),
    );
    wrangler.run('secret', 'bulk', deletions, ...configOption());
  }

  try {
    const existing = dryRun ? [] : existingDatabases();
    config.d1_databases = config.d1_databases.map((binding) => bind(binding, existing));
    const isInEu = config.d1_databases.every(({ jurisdiction }) => jurisdiction === 'eu');
    await build({ ...settings, cloudflare: { isInEu } });
    writeFileSync(join(settings.outDir, '.assetsignore'), assetsIgnore(settings.outDir));

    // Ctrl-C then stops only wrangler, so that the secrets are still removed below.
    process.once('SIGINT', keepRunning);
    const upload = [...configOption(), '--secrets-file', jsonFile('secrets.json', secrets)];
    wrangler.run('deploy', ...upload, ...(dryRun ? ['--dry-run'] : []));
    if (dryRun) return;
    removeOldSecrets();
    if (config.workers_dev) return;
    console.log(
      `The first time, add ${new URL(settings.siteUrl).hostname} to the Worker “${config.name}” as a custom domain, in Cloudflare’s dashboard.`,
    );
  } finally {
    process.off('SIGINT', keepRunning);
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function define(command: Command): void {
  command
    .option('--dry-run', 'Build and rehearse, and publish nothing')
    .action((options: DeployOptions) => deploy(readEnvironment(), options));
}
