// Real Caddy and nginx on loopback, running the recipes in deploy/ with our names and ports in them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from 'selfsigned';
import { findOnPath } from '#tools/scripts/browser.js';

export const caddyPath = findOnPath('caddy');
export const nginxPath = findOnPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);

let lastPort = 12_000 + (process.pid % 200) * 100;

/**
 * For a program that must be told its port. It is below those that the system hands out, any of
 * which another test could be given before the program has started.
 */
export async function freePort(): Promise<number> {
  const port = ++lastPort;
  const server = createServer().listen(port, '127.0.0.1');
  return once(server, 'listening').then(
    () => once(server.close(), 'close').then(() => port),
    freePort,
  );
}

export const recipe = (name: string) =>
  readFileSync(new URL(`../../deploy/${name}`, import.meta.url), 'utf8');

/** Runs a program in a scratch folder with these files, until its log or that folder shows it ready. */
async function launch(
  [program = '', ...args]: (string | undefined)[],
  files: Record<string, string>,
  isReady: (folder: string, log: string) => boolean,
) {
  const folder = await mkdtemp(join(tmpdir(), 'proxy-'));
  for (const [name, data] of Object.entries(files)) await writeFile(join(folder, name), data);
  const child = spawn(program, args as string[], { cwd: folder, env: { HOME: folder } });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (data) => (log += data));
  while (!isReady(folder, log)) {
    if (child.exitCode !== null) throw new Error(`${program} did not start: ${log}`);
    await sleep(10);
  }
  async function close() {
    child.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
  return { folder, close };
}

/** `servers` is what an owner would put in nginx's `http` block. */
export function runNginx(servers: string, files = {}) {
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path temp;`,
  );
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${folders.join(' ')}\n${servers}\n}`;
  return launch(
    [nginxPath, '-p', '.', '-c', 'nginx.conf', '-e', 'stderr'],
    { ...files, 'nginx.conf': config },
    // nginx writes its process id once it is listening.
    (folder) => existsSync(join(folder, 'nginx.pid')),
  );
}

interface Visit extends RequestOptions {
  body?: string;
}

function proxyAt([port, plainPort]: number[], ca: string, close: () => Promise<void>) {
  const url = `https://localhost:${port}`;
  return {
    url,
    plainUrl: `http://localhost:${plainPort}`,
    close,
    /** A request from one of this computer's loopback addresses, which checks the certificate. */
    from: async (localAddress: string, path: string, { body, ...options }: Visit = {}) => {
      const method = body ? 'POST' : 'GET';
      const sent = request(url + path, { ca, localAddress, method, family: 4, ...options });
      const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
      return { status: response.statusCode, headers: response.headers, text: await text(response) };
    },
  };
}

export type Proxy = ReturnType<typeof proxyAt>;

/** `edit` makes an owner's mistake in the recipe. */
type Start = (upstream: string, edit?: (recipe: string) => string) => Promise<Proxy>;

const filledIn = (config: string, upstream: string) =>
  config
    .replaceAll('www.example.com', 'localhost')
    .replace('127.0.0.1:4173', new URL(upstream).host);

export const startCaddy: Start = async (upstream, edit = (same) => same) => {
  const ports = await Promise.all([freePort(), freePort()]);
  // `local_certs` is `tls internal` for every site.
  const Caddyfile = `{
    admin off
    local_certs
    skip_install_trust
    storage file_system storage
    default_bind 127.0.0.1
    https_port ${ports[0]}
    http_port ${ports[1]}
  }\n${filledIn(edit(recipe('Caddyfile')), upstream)}`;
  const { folder, close } = await launch([caddyPath, 'run'], { Caddyfile }, (_, log) =>
    log.includes('certificate obtained successfully'),
  );
  const ca = readFileSync(join(folder, 'storage/pki/authorities/local/root.crt'), 'utf8');
  const proxy = proxyAt(ports, ca, close);
  // Caddy reports the certificate a moment before it serves it.
  while (!(await proxy.from('127.0.0.1', '/site.json').catch(() => undefined))) await sleep(10);
  return proxy;
};

export const startNginxProxy: Start = async (upstream, edit = (same) => same) => {
  const ports = await Promise.all([freePort(), freePort()]);
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  const servers = filledIn(edit(recipe('nginx-proxy.conf')), upstream)
    .replaceAll('/etc/letsencrypt/live/localhost/', '')
    .replace(/listen \[::\].*/g, '')
    .replace('listen 443', `listen 127.0.0.1:${ports[0]}`)
    .replace('listen 80', `listen 127.0.0.1:${ports[1]}`);
  const { close } = await runNginx(servers, { 'fullchain.pem': cert, 'privkey.pem': key });
  return proxyAt(ports, cert, close);
};
