import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findOnPath } from '#tools/scripts/browser.js';
import { newLead, password, scratchFolder, serveSite } from './server-fixtures.ts';
import { caddyPath, nginxPath, recipe, startCaddy, startNginxProxy } from './support/proxies.ts';

const [stranger, owner] = ['127.0.0.2', '127.0.0.3'];

afterEach(() => void vi.restoreAllMocks());

async function serveBehind(start: typeof startCaddy, options = {}, edit?) {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  const site = await serveSite({ deskPassword: password, leadsPerMinute: 2, ...options });
  const proxy = await start(site.url, edit);
  onTestFinished(proxy.close);
  const base = new URL(site.url).pathname.replace(/\/$/, '');
  const post = (address: string, path: string, body: string, headers = {}) =>
    proxy.from(address, base + path, {
      body,
      headers: {
        'Content-Type': 'application/x-www-form-urlencoded',
        'Sec-Fetch-Site': 'same-origin',
        Origin: proxy.url,
        ...headers,
      },
    });
  return {
    ...proxy,
    warn,
    sendLead: (address: string, headers = {}) =>
      post(address, '/api/leads', JSON.stringify(newLead()), headers),
    signIn: (address: string, typed: string, headers = {}) =>
      post(address, '/desk/sign-in', String(new URLSearchParams({ password: typed })), headers),
  };
}

const cookiesOf = ({ headers }) => ({
  Cookie: headers['set-cookie'].map((cookie: string) => cookie.replace(/;.*/, '')).join('; '),
});

/** The statuses of so many requests, each of which claims another address. */
async function forging(times: number, send: (headers: object) => Promise<{ status?: number }>) {
  const statuses = [];
  for (let n = 1; n <= times; n += 1) {
    statuses.push((await send({ 'X-Forwarded-For': `192.0.2.${n}` })).status);
  }
  return statuses;
}

describe.each([
  ['Caddy', caddyPath, startCaddy],
  ['nginx', nginxPath, startNginxProxy],
])('behind the recipe for %s, with no setting for it @all', (_, program, start) => {
  test.skipIf(!program)('the site is on HTTPS, under its sub-path', async () => {
    const { from, plainUrl } = await serveBehind(start, { base: '/sub/' });
    expect(await from(owner, '/sub/')).toMatchObject({ status: 200, text: 'index.html' });
    const compressed = await from(owner, '/sub/about', { headers: { 'Accept-Encoding': 'br' } });
    expect(compressed.headers['content-encoding']).toBe('br');
    const plain = await fetch(`${plainUrl}/sub/about?a=1`, { redirect: 'manual' });
    expect(plain.headers.get('Location')).toMatch(/^https:\/\/localhost.*\/sub\/about\?a=1$/);
  });

  test.skipIf(!program)(
    'a stranger uses up only their own limits, whoever they claim to be',
    async () => {
      const { sendLead, signIn, warn } = await serveBehind(start);
      expect(await forging(3, (claim) => sendLead(stranger, claim))).toEqual([200, 200, 429]);
      expect(await forging(6, (claim) => signIn(stranger, 'wrong', claim))).toEqual([
        401, 401, 401, 401, 401, 429,
      ]);

      expect((await sendLead(owner)).status).toBe(200);
      const { status, headers } = await signIn(owner, password);
      expect([status, headers['set-cookie']?.[0]]).toEqual([
        303,
        expect.stringContaining('Secure'),
      ]);
      expect(warn).not.toHaveBeenCalled();
    },
  );
});

describe.skipIf(!nginxPath)('behind an nginx that is set up wrongly @all', () => {
  const bare = (config: string) => config.replace(/proxy_(set_header|http_version).*/g, '');

  test.each([false, true])(
    'with TRUST_PROXY=%s, guessing is bounded, a known device gets in, and the cure is named',
    async (trustProxy) => {
      const { from, signIn, warn } = await serveBehind(startNginxProxy, { trustProxy }, bare);
      const known = cookiesOf(await signIn(owner, password));
      const statuses = await forging(40, (claim) => signIn(stranger, 'wrong', claim));
      expect(statuses.filter((status) => status === 401)).toHaveLength(30);

      const headers = cookiesOf(await signIn(owner, password, known));
      expect((await from(owner, '/desk', { headers })).text).toContain('X-Forwarded-For');
      expect(warn.mock.calls).toEqual([[expect.stringContaining('X-Forwarded-For')]]);
    },
  );

  test('one sender’s junk does not refuse the next visitor’s lead', async () => {
    const { sendLead } = await serveBehind(startNginxProxy, {}, bare);
    await forging(3, () => sendLead(stranger));
    expect((await sendLead(owner)).status).toBe(200);
  });

  const withHostAlone = (config: string) => config.replace(/.*X-Forwarded-For.*/, '');

  test.each([
    ['neither header', bare, true],
    ['only Host', withHostAlone, false],
  ])(
    'with %s, made-up addresses share a limit, and real visitors get through',
    async (_, edit, trustProxy) => {
      const { from, sendLead } = await serveBehind(startNginxProxy, { trustProxy }, edit);
      if (!trustProxy) await from(owner, '/');
      const statuses = await forging(25, (claim) => sendLead(stranger, claim));
      expect(statuses.filter((status) => status === 200)).toHaveLength(20);
      expect((await sendLead(owner)).status).toBe(200);
    },
  );

  test('taking the sub-path off is named, and makes no loop', async () => {
    const stripping = (config: string) =>
      config.replace('location / ', 'location /sub/ ').replace(':4173;', ':4173/;');
    const { from } = await serveBehind(startNginxProxy, { base: '/sub/' }, stripping);
    const { headers } = await from(owner, '/sub/');
    expect(await from(owner, String(headers.location))).toMatchObject({
      status: 502,
      text: expect.stringContaining('takes /sub/ off each address'),
    });
  });
});

test.skipIf(!findOnPath('systemd-analyze'))('systemd finds no fault in the unit @all', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  writeFileSync(join(folder, 'node_modules/.bin/plumbline'), '', { mode: 0o755 });
  const unit = join(folder, 'plumbline.service');
  writeFileSync(unit, recipe('plumbline.service').replaceAll('/srv/plumbline', folder));
  const args = ['verify', '--recursive-errors=no', unit];
  expect(spawnSync('systemd-analyze', args, { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  });
});
