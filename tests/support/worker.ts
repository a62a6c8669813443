// The Worker as wrangler.jsonc deploys it, in Cloudflare's own runtime. Nothing leaves this computer.
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import JSON5 from 'json5';
import { d1Database } from '#server/cloudflare/d1.ts';
import { bundleWorker } from '#tools/vite/worker.ts';
import { readMail, type Mail } from './receivers.ts';

const miniflarePath = resolve('tools/extras/node_modules/miniflare');
export const hasWorkerd = existsSync(miniflarePath);

async function bundle() {
  const outDir = await mkdtemp(join(tmpdir(), 'worker-'));
  await bundleWorker(outDir);
  const script = readFileSync(join(outDir, 'cloudflare/worker.js'), 'utf8');
  await rm(outDir, { recursive: true });
  return script;
}

const config = JSON5.parse(readFileSync('wrangler.jsonc', 'utf8'));

let bundled: Promise<string> | undefined;

export async function startWorker(root: string, settings: Record<string, string>, email = {}) {
  const { Log, Miniflare } = createRequire(import.meta.url)(miniflarePath);
  const mails: Mail[] = [];
  // The simulated binding saves each message, and logs where.
  class MailLog extends Log {
    logWithLevel(_: unknown, message: string) {
      const [file] = /\S+\.eml/.exec(message) ?? [];
      if (file) mails.push(readMail(readFileSync(file, 'utf8')));
    }
  }

  const shared = {
    modules: [
      { type: 'ESModule' as const, path: 'worker.js', contents: await (bundled ??= bundle()) },
    ],
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    d1Databases: config.d1_databases.map(({ binding }) => binding),
    email: { send_email: [{ ...config.send_email[0], ...email }] },
  };
  const assets = {
    directory: root,
    binding: config.assets.binding,
    assetConfig: { not_found_handling: config.assets.not_found_handling },
    routerConfig: { has_user_worker: true },
  };
  const siteFile = () => new Response(readFileSync(join(root, 'site.json')));
  const options = (bindings: typeof settings) => ({
    cf: false,
    host: '127.0.0.1',
    log: new MailLog(),
    handleRuntimeStdio: (...streams) => streams.forEach((stream) => stream.resume()),
    workers: [
      { ...shared, bindings, name: 'site', assets },
      // Miniflare cannot trigger a Worker that has assets in front, so a twin runs the schedule.
      { ...shared, bindings, name: 'schedule', serviceBindings: { ASSETS: siteFile } },
    ],
  });
  const miniflare = new Miniflare(options(settings));

  return {
    url: (await miniflare.ready).origin,
    mails,
    database: d1Database(await miniflare.getD1Database('LEADS')),
    runSchedule: async () => (await miniflare.getWorker('schedule')).scheduled(),
    /** Runs it afresh with other settings and the same databases, and gives its address. */
    async deploy(next: typeof settings) {
      await miniflare.setOptions(options(next));
      return (await miniflare.ready).origin;
    },
    close: () => miniflare.dispose(),
  };
}
