import { copyFileSync, cpSync, renameSync, rmSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '#server/node/server.ts';
import { visitorOf } from '#server/node/visitor.ts';
import { networkOf } from '#server/throttle.ts';
import { password, scratchFolder, serveSite, signIn, writeSite } from './server-fixtures.ts';
import { hasWorkerd, startWorker } from './support/worker.ts';

const cookieOf = (setCookie: string) => ({ Cookie: setCookie.replace(/;.*/, '') });

const opens = async (url: string, cookie: string) => {
  const response = await fetch(`${url}/desk`, { headers: cookieOf(cookie) });
  return (await response.text()).includes('Sign out');
};

/** Each call starts the server on the same folder, does something there, and stops it. */
function ownServer() {
  const folder = scratchFolder();
  const settings = {
    root: writeSite(join(folder, 'dist')),
    dataDir: join(folder, 'data'),
    port: 0,
  };
  async function run<Result>(work: (url: string) => Promise<Result>, changes = {}) {
    const server = await startServer({ ...settings, deskPassword: password, ...changes });
    return work(server.url).finally(server.close);
  }
  return { run, folder, ...settings };
}

async function ownWorker() {
  const worker = await startWorker(writeSite(scratchFolder()), { DESK_PASSWORD: password });
  onTestFinished(worker.close);
  return worker;
}

const signOut = (url: string, headers: Record<string, string>) =>
  fetch(`${url}/desk/sign-out`, { method: 'POST', headers });

describe('a sign-in', () => {
  test('outlasts a restart, and ends after 30 days', async () => {
    const { run } = ownServer();
    const { cookie } = await run(signIn);
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + 29 * 86_400_000);
    expect(await run((url) => opens(url, cookie))).toBe(true);
    vi.setSystemTime(Date.now() + 86_400_000);
    expect(await run((url) => opens(url, cookie))).toBe(false);
  });

  test.each(['another long password', undefined])(
    'stays ended when the password becomes %s, and then the old one again',
    async (deskPassword) => {
      const { run } = ownServer();
      const { cookie } = await run(signIn);
      await run(async () => {}, { deskPassword });
      expect(await run((url) => opens(url, cookie))).toBe(false);
    },
  );

  test.each([
    [
      'the leads',
      (copy: string, dataDir: string) =>
        copyFileSync(join(copy, 'leads.db'), join(dataDir, 'leads.db')),
    ],
    [
      'the whole folder',
      (copy: string, dataDir: string) => {
        rmSync(dataDir, { recursive: true });
        renameSync(copy, dataDir);
      },
    ],
  ])('stays ended when a backup of %s is put back', async (_, restore) => {
    const { run, folder, dataDir } = ownServer();
    const { cookie, headers } = await run(signIn);
    cpSync(dataDir, join(folder, 'copy'), { recursive: true });
    await run((url) => signOut(url, headers));
    restore(join(folder, 'copy'), dataDir);
    expect(await run((url) => opens(url, cookie))).toBe(false);
  });

  test('ends when the same browser signs in again', () =>
    ownServer().run(async (url) => {
      const { cookie } = await signIn(url);
      await signIn(url, cookieOf(cookie));
      expect(await opens(url, cookie)).toBe(false);
    }));

  test.skipIf(!hasWorkerd)(
    'on the Worker, outlasts a deploy, and stays ended when an old password returns @all',
    async () => {
      const worker = await ownWorker();
      const { cookie } = await signIn(worker.url);
      expect(await opens(await worker.deploy({ DESK_PASSWORD: password }), cookie)).toBe(true);
      await worker.deploy({ DESK_PASSWORD: 'another long password' });
      await worker.runSchedule();
      expect(await opens(await worker.deploy({ DESK_PASSWORD: password }), cookie)).toBe(false);
    },
  );
});

test.for([
  ['Node', 'X-Forwarded-For', () => serveSite({ deskPassword: password, trustProxy: true })],
  ['the Worker @all', 'CF-Connecting-IP', ownWorker],
])(
  'on %s, guesses from many addresses are bounded, and a known device gets in',
  async ([, header, start], { skip }) => {
    skip(start === ownWorker && !hasWorkerd);
    const { url } = await start();
    const desk = await signIn(url);
    const guess = async (typed: string, headers = {}) =>
      (await desk.post('/sign-in', { password: typed }, headers)).status;
    const strangers = Array.from({ length: 35 }, (_, n) => ({ [header]: `203.0.113.${n}` }));
    const statuses = await Promise.all(strangers.map((from) => guess('wrong', from)));
    expect(statuses.filter((status) => status === 401)).toHaveLength(30);
    expect(await guess(password, { Cookie: 'sign-in-device=made-up' })).toBe(429);

    expect(await guess('a slip', { Cookie: desk.device })).toBe(401);
    expect(await guess(password, { Cookie: desk.device })).toBe(303);
  },
);

describe('a visitor’s address', () => {
  const [visitor, claimed] = ['203.0.113.1', '192.0.2.1'];
  const [ownHost, publicHost] = ['127.0.0.1:4173', 'site.example'];

  function seen(peer: string, host: string, forwarded: string, trust: boolean, origin?: string) {
    const request = {
      socket: { remoteAddress: peer, localPort: 4173 },
      httpVersion: '1.1',
      headers: { host, origin },
      headersDistinct: { 'x-forwarded-for': [forwarded] },
    } as unknown as IncomingMessage;
    return visitorOf(request, 'https://site.example', trust);
  }

  test.each([
    [visitor, publicHost, claimed, false],
    ['::ffff:127.0.0.1', publicHost, `${claimed}, ${visitor}:80`, false],
    ['10.0.0.2', publicHost, visitor, true],
  ])('is known from %s asking for %s for "%s", with TRUST_PROXY=%s', (...request) => {
    expect(seen(...request)).toEqual({ network: visitor });
  });

  test('loses the brackets and port of IPv6', () => {
    expect(seen('::1', publicHost, '[2001:db8::1]:443', false).network).toBe(
      networkOf('2001:db8::1'),
    );
  });

  test.each([
    ['10.0.0.2', publicHost, visitor, 'TRUST_PROXY=true'],
    ['127.0.0.1', publicHost, 'unknown', 'X-Forwarded-For'],
    ['127.0.0.1', ownHost, claimed, 'X-Forwarded-For'],
  ])('is unknown from %s asking for %s for "%s", which names %s', (peer, host, claim, cure) => {
    expect(seen(peer, host, claim, false, 'https://site.example')).toEqual({
      proxyWarning: expect.stringContaining(cure),
    });
  });
});
