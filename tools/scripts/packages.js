import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** The npm that started this script. Windows cannot start `npm` by name without a shell. */
export function npmCommand(args) {
  const cli = process.env.npm_execpath;
  return cli ? [process.execPath, [cli, ...args]] : ['npm', args];
}

/** Runs npm in this terminal, and says whether it succeeded. */
export function npm(args, options) {
  const { status, error } = spawnSync(...npmCommand(args), { stdio: 'inherit', ...options });
  if (error) console.error(`npm did not finish: ${error.message}`);
  return status === 0;
}

/** Arguments for npm that run an installed package's command, and never fetch one. */
export const installed = (...command) => ['exec', '--no', '--', ...command];

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

function isNodeSupported() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

function isInstalled(folder) {
  const { dependencies, devDependencies } = readJson(`${folder}/package.json`);
  const locked = readJson(`${folder}/package-lock.json`).packages ?? {};
  // npm writes this record last, so an interrupted install has none.
  const installed = readJson(`${folder}/node_modules/.package-lock.json`).packages ?? {};
  return Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .every(
      (path) =>
        existsSync(`${folder}/${path}`) && installed[path]?.version === locked[path]?.version,
    );
}

/** Installs the locked packages unless they are there, and says whether the project can run. */
export function ensurePackages(options = {}, folder = '.') {
  if (!isNodeSupported()) {
    console.error(`Install Node.js 20.19, or 22.12 or later. This is ${process.versions.node}.`);
    return false;
  }
  if (isInstalled(folder)) return true;
  console.error('Installing packages…');
  return npm(['ci', '--prefix', folder, '--include=dev', '--no-audit', '--no-fund'], options);
}

/** The large packages that only `npm test -- --all` and the benchmark need. */
export const ensureExtras = () => ensurePackages({}, 'tools/extras');
