import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backupRoutes } from '#server/backup/back-up.ts';
import {
  ask,
  browserAfter,
  password,
  runCli,
  scratchFolder,
  serveSite,
  signIn,
} from './server-fixtures.ts';
import { ownerLink } from './support/accounts.ts';

type Browser = Awaited<ReturnType<typeof browserAfter>>;

const spend = (url: string, link: string) =>
  fetch(`${url}/admin/sign-in`, {
    method: 'POST',
    body: new URLSearchParams({ link }),
    redirect: 'manual',
  });

const enter = async (url: string, link: string) =>
  browserAfter(await spend(url, link), url, '/admin/account');

const isIn = async (browser: Browser) => (await browser.get()).ok;

function minutesPass(minutes: number) {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + minutes * 60_000);
}

async function firm() {
  const editor = async () => backupRoutes(() => expect.unreachable(), {});
  const { url, dataDir } = await serveSite({ editor });
  const owner = await enter(url, await ownerLink(dataDir));
  async function invite(name: string, query = '') {
    const page = await (await owner.post(`/invite${query}`, { name }, { Origin: url })).text();
    return /sign-in#(\w+)/.exec(page)?.[1] ?? '';
  }
  return { url, owner, invite };
}

describe('the owner’s link', () => {
  test('is all that opens /desk and /admin, for 15 minutes', async () => {
    const { url, dataDir } = await serveSite();
    const statuses = () =>
      Promise.all(
        ['/desk', '/admin', '/admin/sign-in'].map(async (path) => (await ask(url, path)).status),
      );
    expect(await statuses()).toEqual([404, 404, 404]);
    await ownerLink(dataDir);
    minutesPass(14);
    expect(await statuses()).toEqual([200, 200, 200]);
    minutesPass(1);
    expect(await statuses()).toEqual([404, 404, 404]);
  });

  test('works once even if sent twice at once, gives way to a newer one, and is stored hashed', async () => {
    const { url, dataDir } = await serveSite();
    const [older, newer] = [await ownerLink(dataDir), await ownerLink(dataDir)];
    expect(readFileSync(join(dataDir, 'sign-ins.db'), 'latin1')).not.toContain(newer);
    for (const link of [older, '']) expect((await spend(url, link)).status).toBe(401);
    const answers = await Promise.all([spend(url, newer), spend(url, newer)]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([303, 401]));
  });

  test('comes from a command, which ends no sign-in and names the right address', async () => {
    const { url, dataDir } = await serveSite({ deskPassword: password });
    const desk = await signIn(url);
    const print = async (settings = {}) =>
      (await runCli(scratchFolder(), ['sign-in'], { DATA_DIR: dataDir, ...settings })).stdout.match(
        /http\S+/g,
      ) ?? [];

    expect(await print({ SITE_URL: 'https://firm.example/sub', TRUST_PROXY: 'true' })).toEqual([
      expect.stringMatching(/^https:\/\/firm\.example\/sub\/admin\/sign-in#\w{48}$/),
    ]);
    const [link = ''] = await print();
    expect(link).toMatch(/^http:\/\/localhost:4173\/admin\/sign-in#/);
    expect(await isIn(await enter(url, new URL(link).hash.slice(1)))).toBe(true);
    expect(await desk.read()).toContain('Sign out');
    expect((await runCli(scratchFolder(), ['sign-in'])).stderr).toContain('DATA_DIR');
  });
});

describe('a partner', () => {
  test('has 7 days to use an invitation', async () => {
    const { url, invite } = await firm();
    const links = [await invite('One'), await invite('Two')] as const;
    minutesPass(7 * 24 * 60 - 1);
    expect((await spend(url, links[0])).status).toBe(303);
    minutesPass(1);
    expect((await spend(url, links[1])).status).toBe(401);
  });

  test('cannot invite, remove, rename or back up, nor see or end another’s sign-in', async () => {
    const { url, owner, invite } = await firm();
    const partner = await enter(url, await invite('One'));
    const other = await enter(url, await invite('Two'));
    const page = await owner.read();
    const key = /name="key" value="(\w+)" aria-label="End: Two/.exec(page)?.[1];
    const removal = page.match(/\/partners\/[\w-]+/g)?.[1] ?? '';

    expect(await partner.read()).not.toMatch(/Two|Owner,|Invite/);
    for (const path of ['/invite', '/name', '/backup', removal])
      expect((await partner.post(path, { name: 'Three' }, { Origin: url })).status).toBe(403);
    await partner.post('/end', { key });
    expect(await isIn(other)).toBe(true);
    await owner.post('/end', { key });
    expect([await isIn(other), await isIn(partner)]).toEqual([false, true]);
  });

  test('loses sign-ins and link when removed, and is the same person if invited again', async () => {
    const { url, owner, invite } = await firm();
    const partner = await enter(url, await invite('Zoë <b>'));
    const unused = await invite(' zoë  <B> ', '?again');
    const removals = async () => (await owner.read()).match(/\/partners\/[\w-]+/g) ?? [];
    const [removal = '', ...more] = await removals();
    expect(more).toEqual([]);
    expect(await owner.read(removal)).toContain('Zoë &lt;b&gt;');

    await owner.post(removal);
    expect((await spend(url, unused)).status).toBe(401);
    await invite('Zoë <b>');
    expect(await removals()).toEqual([removal]);
    expect(await isIn(partner)).toBe(false);
  });

  test('gets no link that was meant for a namesake', async () => {
    const { url, owner, invite } = await firm();
    const link = await invite('Anna');
    const answer = await owner.post('/invite', { name: 'anna' }, { Origin: url });
    expect(await answer.text()).toMatch(/Anna is a partner already.*invite\?again/s);
    expect((await spend(url, link)).status).toBe(303);
  });

  test('can still use a link that the owner has tried, who stays signed in', async () => {
    const { url, owner, invite } = await firm();
    const link = await invite('Anna');
    expect(await (await owner.post('/../sign-in', { link })).text()).toMatch(
      /for.*Anna.*still works/s,
    );
    expect(await owner.read()).toContain('Invite');
    expect((await spend(url, link)).status).toBe(303);
  });

  test.each([' ', 'owner', 'x'.repeat(61)])('cannot be named "%s"', async (name) => {
    const { url, owner } = await firm();
    const answer = await owner.post('/invite', { name }, { Origin: url });
    expect(answer.status).toBe(400);
    expect(await answer.text()).toMatch(/Give a name of 1 to 60|is your own name/);
  });
});

test('the cookie alone opens only a page in a tab of its own', async () => {
  const { url } = await serveSite({ deskPassword: password });
  const [{ headers }, other] = [await signIn(url), await signIn(url)];
  const status = async (line: string, destination: string, more = {}) => {
    const [method, path = ''] = line.split(' ');
    const sent = { Cookie: headers.Cookie, 'Sec-Fetch-Dest': destination, ...more };
    return (await ask(url, path, { method, headers: sent })).status;
  };
  for (const page of ['GET /desk', 'GET /admin/account', 'HEAD /desk']) {
    expect(await status(page, 'document')).toBe(200);
    for (const destination of ['empty', 'iframe', 'object', 'script'])
      expect(await status(page, destination), `${page} as ${destination}`).toBe(403);
  }
  for (const line of ['GET /desk/leads.csv', 'GET /desk/leads%2Ecsv/', 'POST /desk/sign-out']) {
    expect(await status(line, 'document'), line).toBe(403);
    expect(await status(line, 'document', { 'X-Token': other.token }), line).toBe(403);
  }
  expect(await status('POST /admin/api/overview', 'empty')).toBe(401);
});
