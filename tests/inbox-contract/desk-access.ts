import { expect, test } from 'vitest';
import { privateHeaders } from '#domain/policy.ts';
import { sql } from '#server/store/database.ts';
import { addLead } from '#server/store/leads.ts';
import { newLead, password, signIn } from '../server-fixtures.ts';
import { app, desk, forwardsWhere } from './platform.ts';

export function deskAccessTests() {
  const changes = (id: string) =>
    [
      [`/leads/${id}/status`, { status: 'spam' }],
      [`/leads/${id}/forward`, { channel: 'webhook' }],
      [`/leads/${id}/erase`, {}],
    ] as const;

  async function expectUntouched() {
    expect(await app.database.run(sql`SELECT status FROM leads`)).toEqual([{ status: 'new' }]);
    expect(await forwardsWhere(sql`true`)).toBe(0);
  }

  test('gives out nothing and changes nothing without the password', async () => {
    const lead = newLead({ lastName: 'Unmistakable' });
    await addLead(app.database, lead, []);
    const signedOut = await signIn(app.url);
    await signedOut.post('/sign-out');

    for (const Cookie of ['', 'sign-in=guess', signedOut.cookie.replace(/;.*/, '')]) {
      for (const path of [
        '',
        '/',
        '?search=visitor',
        '/leads.csv',
        `/leads/${lead.id}`,
        `/leads/${lead.id}/erase`,
      ]) {
        const page = await (await fetch(`${app.url}/desk${path}`, { headers: { Cookie } })).text();
        expect(page, path).toContain('type="password"');
        expect(page, path).not.toMatch(/Unmistakable|visitor@/);
      }
      for (const [path, fields] of changes(lead.id)) {
        expect((await desk.post(path, fields, { Cookie })).status).toBe(401);
      }
    }
    await expectUntouched();
  });

  test('another site’s page cannot act for a signed-in owner', async () => {
    const lead = newLead();
    await addLead(app.database, lead, []);
    for (const headers of [
      { Origin: 'https://other.example' },
      { 'Sec-Fetch-Site': 'same-site' },
    ]) {
      for (const [path, fields] of [...changes(lead.id), ['/sign-out', {}] as const]) {
        expect((await desk.post(path, fields, headers)).status).toBe(403);
      }
    }
    for (const [path] of changes(lead.id)) await desk.get(`${path}?status=spam&channel=webhook`);
    await expectUntouched();
  });

  test('a browser that sends no Sec-Fetch-Dest, as on plain HTTP, is told why it cannot sign in', async () => {
    const browser = { 'User-Agent': 'Mozilla/5.0 (X11; Linux x86_64)' };
    for (const answer of [
      await fetch(`${app.url}/desk`, { headers: { ...desk.headers, ...browser } }),
      await desk.post('/sign-in', { password }, { ...browser, Cookie: '' }),
    ]) {
      expect([answer.status, answer.headers.getSetCookie()]).toEqual([403, []]);
      expect(await answer.text()).toContain('Over plain <code>http://</code>');
    }
  });

  test('guessing is slowed, even all at once, and no other network is locked out', async () => {
    const guess = (typed: string) =>
      desk.post('/sign-in', { password: typed }, { ...app.from('198.51.100.1'), Cookie: '' });
    const answers = await Promise.all(Array.from({ length: 8 }, () => guess('wrong')));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
      401, 401, 401, 401, 401, 429, 429, 429,
    ]);
    expect((await guess(password)).status).toBe(429);

    const { cookie } = await signIn(app.url, {
      ...app.from('198.51.100.2'),
      Origin: 'https://site.example',
    });
    expect(cookie).toMatch(/Path=\/; HttpOnly; Secure; SameSite=Lax/);
  });

  test('signing in leads back to a lead, and never off the desk', async () => {
    const after = async (next: string) =>
      (
        await desk.post(`/sign-in?next=${next}`, { password: ` ${password} ` }, { Cookie: '' })
      ).headers.get('Location');
    expect(await after('/desk/leads/abc-1')).toBe('/desk/leads/abc-1');
    expect(await after('/desk%3Fview=due')).toBe('/desk?view=due');
    expect(await after('//other.example')).toBe('/desk');
  });

  test('is never cached or indexed, and allows no script', async () => {
    for (const path of ['', '/leads.csv', '/leads/none', '/nowhere']) {
      const response = await desk.get(path);
      await response.text();
      for (const [header, value] of Object.entries(privateHeaders)) {
        expect(response.headers.get(header), path).toBe(value);
      }
    }
  });
}
