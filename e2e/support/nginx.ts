import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOnPath } from '#tools/scripts/browser.js';
import type { RunningServer } from '#server/node/server.ts';

export const nginxPath = findOnPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The committed recipe, edited for a sub-path as its own comment tells an owner to. */
async function recipeFor(base: string): Promise<string> {
  const recipe = await readFile(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');
  return recipe.replace(/ \/(?=.*# SUB-PATH$)/gm, ` ${base}`);
}

const mainConfig = (port: number): string => `
  daemon off;
  master_process off;
  pid nginx.pid;
  events {}
  http {
    access_log off;
    ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path temp;`).join(' ')}
    server { listen 127.0.0.1:${port}; root www; include site.conf; }
  }`;

/** Real nginx on a loopback port, serving a copy of a built site. The address includes `base`. */
export async function startNginx({
  root,
  base = '/',
}: {
  root: string;
  base?: string;
}): Promise<RunningServer> {
  if (!nginxPath) throw new Error('nginx is not installed. On Debian: apt-get install nginx-light');
  const prefix = await mkdtemp(join(tmpdir(), 'nginx-'));
  const port = await freePort();
  await cp(root, join(prefix, 'www', base), { recursive: true });
  await writeFile(join(prefix, 'site.conf'), await recipeFor(base));
  await writeFile(join(prefix, 'nginx.conf'), mainConfig(port));

  const nginx = spawn(nginxPath, ['-p', prefix, '-c', 'nginx.conf', '-e', 'error.log']);
  const exited = once(nginx, 'exit');
  // nginx writes its process id once it is listening.
  while (!existsSync(join(prefix, 'nginx.pid'))) {
    if (nginx.exitCode !== null || nginx.signalCode) {
      throw new Error(`nginx did not start: ${await readFile(join(prefix, 'error.log'), 'utf8')}`);
    }
    await sleep(10);
  }

  return {
    url: `http://127.0.0.1:${port}${base.slice(0, -1)}`,
    async close() {
      nginx.kill();
      await exited;
      await rm(prefix, { recursive: true, force: true });
    },
  };
}
