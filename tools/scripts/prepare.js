// Builds what the package ships. npm runs `prepare` when it packs or installs from a git address,
// but also after each install in the checkout, where there is nothing to prepare.
import { realpathSync } from 'node:fs';
import { ensurePackages } from './packages.js';
import { npm } from './run.js';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
const isPacking = ['pack', 'publish', 'run', 'run-script'].includes(command);
if (!isPacking && realpathSync(project) === realpathSync('.')) process.exit(0);

// Standard output is left to `npm pack`, which prints the tarball's name there.
const options = {
  stdio: ['ignore', process.stderr, process.stderr],
  env: { ...process.env, OUT_DIR: 'dist' },
};
if (!ensurePackages(options) || !npm(['run', '--silent', 'build'], options)) process.exit(1);

const { build } = await import('vite');
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: 'cli/main.ts', outDir: 'lib', target: 'node20' },
});
