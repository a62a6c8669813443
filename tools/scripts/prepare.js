// Makes what the package ships. npm runs `prepare` when it packs or installs from a git address,
// but also after each install in the checkout, where there is nothing to prepare.
import { cpSync, existsSync, realpathSync, writeFileSync } from 'node:fs';
import { ensureCompiled } from './compile.js';
import { ensurePackages } from './packages.js';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
const isPacking = ['pack', 'publish', 'run', 'run-script'].includes(command);
if (!isPacking && realpathSync(project) === realpathSync('.')) process.exit(0);

// Standard output is left to `npm pack`, which prints the tarball's name there.
const options = { stdio: ['ignore', process.stderr, process.stderr] };
if (!ensurePackages(options) || !ensureCompiled()) process.exit(1);

// Imported only now, as the packages may just have been installed.
(await import('tsx/esm/api')).register();
const { publicSettings } = await import('../../src/domain/settings.ts');
const { packedDir, readBuildSettings, readEnvironment } =
  await import('../../publisher/settings.ts');

const { contentDir, publicDir } = readBuildSettings();
const settings = JSON.stringify(publicSettings(readEnvironment()));
const copying = { recursive: true, dereference: true };
cpSync(contentDir, `${packedDir}/content`, copying);
if (existsSync(publicDir)) cpSync(publicDir, `${packedDir}/public`, copying);
writeFileSync(`${packedDir}/settings.json`, settings);
