// Cloudflare's command line. It is large and soon out of date, so it is fetched when it is needed.
import spawn from 'cross-spawn';
import { OwnerError } from '#domain/owner-error.ts';

export interface Wrangler {
  /** Runs in this terminal, where it may ask questions. */
  run: (...args: string[]) => void;
  /** Gives the JSON that it prints. */
  read: (...args: string[]) => unknown;
}

/** Older releases would create the databases outside the EU. */
const wranglerPackage = 'wrangler@^4.173.1';

function start(args: string[], stdout: 'inherit' | 'pipe'): string {
  const result = spawn.sync('npx', ['--yes', wranglerPackage, ...args], {
    stdio: ['inherit', stdout, 'inherit'],
    encoding: 'utf8',
    env: { ...process.env, WRANGLER_SEND_METRICS: 'false' },
  });
  if (result.status === 0) return result.stdout;
  const command = args.slice(0, 2).filter((word) => !word.startsWith('-'));
  const cause = result.error?.message ?? 'its reason is above';
  throw new OwnerError(`Cloudflare’s \`wrangler ${command.join(' ')}\` did not finish: ${cause}.`);
}

export function openWrangler(nodeVersion = process.versions.node): Wrangler {
  if (nodeVersion.localeCompare('22.19', 'en', { numeric: true }) < 0) {
    throw new OwnerError(
      `Cloudflare’s wrangler needs Node.js 22.19 or later, and this is ${nodeVersion}. Install Node.js 24 from nodejs.org, then deploy again.`,
    );
  }
  return {
    run: (...args) => void start(args, 'inherit'),
    read: (...args) => JSON.parse(start(args, 'pipe')) as unknown,
  };
}
