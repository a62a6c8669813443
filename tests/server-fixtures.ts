import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { ensureCompiled } from '#tools/scripts/compile.js';
import type { Lead } from '#domain/lead.ts';
import { startServer } from '#server/node/server.ts';
import type { SiteOptions } from '#server/node/site.ts';
import { siteFile } from './support/site-file.ts';
import { headersFile } from '#domain/policy.ts';
import { storedLeads } from './support/inbox.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'server-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const siteFiles = [
  'index.html',
  'about.html',
  'insights/blog.html',
  'insights/blog/index.html',
  'insights/blog/first-post.html',
  '404.html',
  'fr/404.html',
  'data/about.json',
  '.well-known/jwks.json',
  'assets/app-1a2b3c.js',
  'assets/text-1a2b3c.ttf',
  'sw.js',
  'manifest.webmanifest',
  'report.pdf',
  'event.ics',
];

/** A built site in miniature. Each file holds its own name, after the given prefix. */
export function writeSite(root: string, base = '/', prefix = '') {
  for (const name of siteFiles) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, prefix + name);
    // An older post has no copies.
    if (/\.pdf$|first-post/.test(name)) continue;
    writeFileSync(`${path}.br`, brotliCompressSync(prefix + name));
    writeFileSync(`${path}.gz`, gzipSync(prefix + name));
  }
  const url = `https://site.example${base.slice(0, -1)}`;
  writeFileSync(join(root, 'site.json'), JSON.stringify({ ...siteFile(base), url }));
  writeFileSync(join(root, '_headers'), headersFile(base));
  const redirects = [
    `${base}team ${base}about#team 301`,
    `${base}caf%C3%A9 https://example.com/ 302`,
  ];
  writeFileSync(join(root, '_redirects'), redirects.join('\n'));
  return root;
}

export async function serveSite({
  base,
  ...options
}: Partial<SiteOptions> & { base?: string } = {}) {
  const folder = scratchFolder();
  const root = writeSite(join(folder, 'dist'), base);
  const settings = { root, port: 0, dataDir: join(folder, 'data'), ...options };
  const server = await startServer(settings);
  onTestFinished(server.close);
  return { ...settings, ...server };
}

/** Unlike `fetch`, sends the path as written and leaves the body encoded. */
export async function ask(url: string, path: string, options: RequestOptions = {}) {
  const sent = request(url, { path, agent: false, ...options }).end();
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: String(body) };
}

export const newLead = (changes: Partial<Lead> = {}): Lead => ({
  id: randomUUID(),
  kind: 'contact',
  firstName: 'Test',
  lastName: 'Visitor',
  companyName: 'Example Ltd',
  email: 'visitor@example.com',
  page: '/about',
  submittedAt: '2025-10-01T09:30:00.000Z',
  ...changes,
});

/** Cloudflare's runtime may hang up after refusing a post unread, so the next must not follow on. */
export const ownConnection = { Connection: 'close' };

export const postLead = (url: string, lead: unknown, headers = {}) =>
  fetch(`${url}/api/leads`, { method: 'POST', body: JSON.stringify(lead), headers });

export const storedIds = async (dataDir: string) =>
  (await storedLeads(dataDir)).map(({ id }) => id);

export const password = 'correct horse battery';

/** Gives a way to open pages and post forms as the browser that got this answer to its sign-in. */
export async function browserAfter(signedIn: Response, url: string, folder = '/desk') {
  const [cookie = '', device = ''] = signedIn.headers.getSetCookie();
  const Cookie = cookie.replace(/;.*/, '');
  const desk = await (await fetch(`${url}/desk`, { headers: { Cookie } })).text();
  const token = /name="token" value="(\w+)"/.exec(desk)?.[1] ?? '';
  const headers = { Cookie, 'X-Token': token };
  const get = (path = '') => fetch(url + folder + path, { headers });
  return {
    cookie,
    token,
    /** What the gate asks of a call. */
    headers,
    device: device.replace(/;.*/, ''),
    get,
    read: async (path = '') => (await (await get(path)).text()).replace(/\s+/g, ' '),
    post(path: string, fields = {}, more = {}) {
      const body = new URLSearchParams(fields);
      body.set('token', token);
      return fetch(url + folder + path, {
        method: 'POST',
        body,
        headers: { Cookie, ...ownConnection, ...more },
        redirect: 'manual',
      });
    },
  };
}

/** Signs in with the password. */
export async function signIn(url: string, headers = {}) {
  const body = new URLSearchParams({ password });
  const options = { method: 'POST', body, headers, redirect: 'manual' } as const;
  return browserAfter(await fetch(`${url}/desk/sign-in`, options), url);
}

const cli = fileURLToPath(new URL('../lib/cli.js', import.meta.url));

/** Spares a command that publishes in this folder from drawing and compressing all anew. */
export function shareBuildCache(folder: string) {
  const cache = resolve('node_modules/.cache');
  for (const path of [cache, join(folder, 'node_modules')]) mkdirSync(path, { recursive: true });
  symlinkSync(cache, join(folder, 'node_modules/.cache'), 'junction');
  return folder;
}

let isCompiled = false;

/** The command line in a process of its own, with only the given settings. */
function spawnCli(cwd: string, args: string[], env: Record<string, string>) {
  if (!(isCompiled ||= ensureCompiled())) throw new Error('The program does not compile.');
  const child = spawn(process.execPath, [cli, ...args], { cwd, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

export async function runCli(cwd: string, args: string[], env = {}) {
  const child = spawnCli(cwd, args, env);
  const [stdout, stderr] = await Promise.all([
    buffer(child.stdout).then(String),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { status: child.exitCode, stdout, stderr };
}

export async function serveFromCli(
  cwd: string,
  env: Record<string, string>,
  args = ['serve', '--as-built'],
) {
  const child = spawnCli(cwd, args, { PORT: '0', ...env });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((started, reject) => {
    child.stdout.on('data', (output) => {
      const address = /(http:\S+)\//.exec(String(output))?.[1];
      if (address) started(address);
    });
    text(child.stderr).then((message) => reject(new Error(message)), reject);
  });
  async function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    await exited;
    return child.exitCode;
  }
  return { url, stop };
}
