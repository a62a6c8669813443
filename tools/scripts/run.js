import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/** The npm that started this script. Windows cannot start `npm` by name without a shell. */
function npmCommand(args) {
  const cli = process.env.npm_execpath;
  return cli ? [process.execPath, [cli, ...args]] : ['npm', args];
}

/** Runs npm in this terminal, and says whether it succeeded. */
export function npm(args, options) {
  const { status, error } = spawnSync(...npmCommand(args), { stdio: 'inherit', ...options });
  if (error) console.error(`npm did not finish: ${error.message}`);
  return status === 0;
}

/** Runs npm beside other work, and keeps what it prints so that the two do not mix. */
export async function npmInBackground(args, options) {
  const child = spawn(...npmCommand(args), { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => chunks.push(data));
  const [status] = await once(child, 'close');
  return { succeeded: status === 0, output: Buffer.concat(chunks) };
}

/** Arguments for npm that run a command from an installed package, never one fetched for the occasion. */
export const installed = (...command) => ['exec', '--no', '--', ...command];
