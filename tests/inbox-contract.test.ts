// What the app promises, held against Node with SQLite and against the Worker with D1.
import { createHmac } from 'node:crypto';
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import { caching, privateHeaders, securityHeaders } from '#server/policy.ts';
import { sql } from '#server/store/database.ts';
import { makeAllDue } from '#server/store/forwards.ts';
import { addLead, importLines } from '#server/store/leads.ts';
import {
  ask,
  newLead,
  password,
  postLead,
  scratchFolder,
  signIn,
  writeSite,
} from './server-fixtures.ts';
import { formId, leadsPerMinute, startPlatform, webhookKey } from './support/platforms.ts';
import { startWorker } from './support/worker.ts';

const soon = { timeout: 10_000, interval: 25 };

const assessment = {
  source: 'self' as const,
  answers: '1.cbcbcbPPYNPY',
  scores: { brand_alignment_risk: 3, data_extraction_risk: 8 },
  overall: 5.5,
};
const source = { landingPage: '/fr/', referrer: 'news.example', utm: { utm_campaign: 'spring' } };

describe.each(['Node', 'Cloudflare'] as const)('on %s', (name) => {
  let app: Awaited<ReturnType<typeof startPlatform>>;
  let desk: Awaited<ReturnType<typeof signIn>>;
  let visitors = 0;

  const post = (lead: unknown, headers = {}) =>
    postLead(app.url, lead, { ...app.from(`192.0.2.${visitors}`), ...headers });
  const stored = async () =>
    (await app.database.run<{ line: string }>(sql`SELECT line FROM leads`)).map(({ line }) =>
      JSON.parse(line),
    );
  const forwardsWhere = async (condition) =>
    (await app.database.run(sql`SELECT 1 FROM forwards WHERE ${condition}`)).length;
  const forwarded = () =>
    expect.poll(() => forwardsWhere(sql`due_at IS NOT NULL AND error IS NULL`), soon).toBe(0);
  async function tryAgainNow() {
    await makeAllDue(app.database);
    await app.runSchedule();
  }

  beforeAll(async () => {
    vi.spyOn(console, 'error').mockReturnValue();
    app = await startPlatform(name);
    desk = await signIn(app.url);
  });
  afterAll(() => app.close());

  beforeEach(async () => {
    visitors += 1;
    // Lets the last test's forwards end, so that they cannot arrive in this one.
    await expect
      .poll(
        () =>
          tryAgainNow().then(() =>
            forwardsWhere(
              sql`due_at IS NOT NULL AND error IS NULL AND (channel != 'email' OR message_id IS NOT NULL)`,
            ),
          ),
        soon,
      )
      .toBe(0);
    await app.database.run(sql`DELETE FROM forwards`, sql`DELETE FROM leads`);
    app.mails.length = 0;
    for (const endpoint of [app.webhook, app.hubspot]) {
      Object.assign(endpoint, { requests: [], answer: { status: 200, body: '{}' }, isDown: false });
    }
  });

  describe('the built files', () => {
    test.each([
      ['/about', 200, 'about.html'],
      ['/insights/blog', 200, 'insights/blog.html'],
      ['/nowhere', 404, '404.html'],
      ['/fr/insights/blog/gone', 404, 'fr/404.html'],
      ['/de/gone', 404, '404.html'],
      ['/api/leads/all', 404, '404.html'],
    ])('%s is %i with %s', async (path, status, text) => {
      const headers = { 'x-content-type-options': securityHeaders['X-Content-Type-Options'] };
      expect(await ask(app.url, path)).toMatchObject({ status, text, headers });
    });

    test('only a hashed file that exists is kept for a year', async () => {
      const kept = async (path: string) => (await ask(app.url, path)).headers['cache-control'];
      expect(await kept('/assets/app-1a2b3c.js')).toBe(caching.hashed);
      expect(await kept('/assets/gone-1a2b3c.js')).toMatch(/^no-cache/);
      expect(await kept('/data/about.json')).toMatch(/no-cache|max-age=0, must-revalidate/);
    });

    test('an old address redirects, with its query', async () => {
      const { status, headers } = await ask(app.url, '/team?utm_source=news');
      expect([status, headers.location]).toEqual([301, '/about?utm_source=news#team']);
      expect((await ask(app.url, '/caf%C3%A9')).headers.location).toBe('https://example.com/');
    });

    test('any site may read the public keys, and nothing else', async () => {
      const readers = async (path: string) =>
        (await ask(app.url, path)).headers['access-control-allow-origin'];
      expect(await readers('/.well-known/jwks.json')).toBe('*');
      expect(await readers('/about')).toBeUndefined();
    });
  });

  describe('the inbox', () => {
    test('stores a lead as typed, once, and acknowledges it by its id', async () => {
      const message = 'Two\nlines\u2028"quotes", a null \0 and half a pair \ud83d';
      const lead = newLead({
        companyName: '日本語株式会社 🚀',
        message,
        assessment,
        source,
        language: 'fr',
      });
      const responses = await Promise.all(
        [1, 2, 3].map(() => post({ ...lead, version: 9, unknown: 1 })),
      );

      for (const response of responses) expect(await response.json()).toEqual({ id: lead.id });
      expect(await stored()).toEqual([{ ...lead, version: 1, receivedAt: expect.any(String) }]);
      await forwarded();
      expect(app.webhook.requests).toHaveLength(1);
    });

    test('refuses a bad field, a large body and another method, each with its reason', async () => {
      const answer = async (response: Response) => [response.status, await response.json()];
      const url = `${app.url}/api/leads`;
      const padded = (size: number) => ({
        method: 'POST',
        body: JSON.stringify(newLead()).padEnd(size),
      });

      expect(await answer(await post(newLead({ lastName: ' ' })))).toEqual([
        400,
        { error: 'Please enter your last name', field: 'lastName' },
      ]);
      expect(await answer(await fetch(url, padded(64_001)))).toEqual([
        413,
        { error: 'The request is over 64000 bytes' },
      ]);
      expect(await answer(await fetch(url))).toEqual([405, { error: 'Send leads with POST' }]);
      expect(await stored()).toEqual([]);
      expect((await fetch(url, padded(64_000))).status).toBe(200);
    });

    test('takes a post from our own pages only, whatever its content type', async () => {
      const status = async (headers) => (await post(newLead(), headers)).status;
      expect(
        await status({ Origin: 'https://other.example', 'Content-Type': 'application/json' }),
      ).toBe(403);
      expect(await status({ Origin: 'null' })).toBe(403);
      expect(await stored()).toEqual([]);
      expect(await status({ Origin: app.url, 'Content-Type': 'text/plain' })).toBe(200);
      expect(await status({ Origin: 'https://site.example' })).toBe(200);
      expect(
        await status({ Origin: 'https://alias.example', 'Sec-Fetch-Site': 'same-origin' }),
      ).toBe(200);
    });

    test('limits one network, says how long to wait, and spares the others', async () => {
      for (let host = 1; host <= leadsPerMinute; host += 1) {
        expect((await post({}, app.from(`2001:db8:0:1::${host}`))).status).toBe(400);
      }
      const response = await post(newLead(), app.from('2001:db8:0:1:ffff::'));
      expect(response.status).toBe(429);
      expect(response.headers.get('Retry-After')).toMatch(/^[1-9]\d?$/);
      expect((await post(newLead(), app.from('2001:db8:0:2::1'))).status).toBe(200);
    });
  });

  describe('forwarding', () => {
    test('a lead goes to the owner, the webhook and HubSpot', async () => {
      const lead = newLead({
        kind: 'report',
        firstName: 'Zoë',
        assessment,
        source,
        language: 'fr',
        page: '/fr/assess-your-website',
      });
      await post(lead);
      await forwarded();

      await expect.poll(() => app.mails, soon).toHaveLength(1);
      expect(app.mails[0]?.headers).toMatchObject({
        from: 'The site <site@example.com>',
        to: 'owner@example.com',
        'reply-to': 'Zoë Visitor <visitor@example.com>',
        subject: 'Report request from Zoë Visitor, Example Ltd',
        'message-id': expect.stringContaining(lead.id),
      });
      expect(app.mails[0]?.text.split('\n')).toEqual(
        expect.arrayContaining([
          'Overall risk: Medium, 5.5 of 10',
          'Data Extraction Risk: High, 8 of 10',
          'https://site.example/fr/assess-your-website#answers=1.cbcbcbPPYNPY',
          'Campaign: spring',
          `https://site.example/desk/leads/${lead.id}`,
        ]),
      );

      const [{ headers, body }] = app.webhook.requests;
      const signed = `${lead.id}.${String(headers['webhook-timestamp'])}.${body}`;
      expect(JSON.parse(body)).toMatchObject(lead);
      expect(Math.abs(Number(headers['webhook-timestamp']) - Date.now() / 1000)).toBeLessThan(60);
      expect(headers).toMatchObject({
        'webhook-id': lead.id,
        'webhook-signature': `v1,${createHmac('sha256', webhookKey).update(signed).digest('base64')}`,
      });

      const [submission] = app.hubspot.requests;
      expect(submission.path).toBe(`/submissions/v3/integration/submit/123/${formId}`);
      expect(JSON.parse(submission.body).fields).toContainEqual({
        objectTypeId: '0-1',
        name: 'email',
        value: lead.email,
      });
    });

    test('a visitor’s text stays text in the email', async () => {
      await post(
        newLead({
          firstName: 'A\r\nBcc: copy@example.com',
          lastName: '=?utf-8?B?SGlkZGVu?=',
          message: 'Hello\r\n.\r\nOpen it on the desk:',
          page: '//other.example/',
          assessment: { source: 'self', answers: '1.c https://other.example' },
        }),
      );
      await expect.poll(() => app.mails, soon).toHaveLength(1);
      const [{ headers, text }] = app.mails;

      expect(headers).not.toHaveProperty('bcc');
      expect(headers['content-type']).toMatch(/^text\/plain/);
      expect(headers.subject).toBe(
        'Message from A Bcc: copy@example.com = ?utf-8?B?SGlkZGVu?=, Example Ltd',
      );
      expect(text).toContain('\n> Hello\n> .\n> Open it on the desk:\n');
      expect(text).not.toContain('https://other.example');
    });

    test('a failure shows on the desk, and is tried again under the same id', async () => {
      app.webhook.answer.status = 302;
      const lead = newLead();
      await post(lead);
      await forwarded();
      expect(await desk.read()).toContain('1 lead could not be forwarded');
      expect(await desk.read('?view=failing')).toContain(lead.id);
      expect(await desk.read(`/leads/${lead.id}`)).toMatch(
        /Failed .* Next try .*The webhook answered 302/,
      );

      app.webhook.answer.status = 200;
      await tryAgainNow();
      await expect.poll(() => desk.read(), soon).not.toContain('could not be forwarded');
      expect(new Set(app.webhook.requests.map(({ headers }) => headers['webhook-id']))).toEqual(
        new Set([lead.id]),
      );
      expect(app.hubspot.requests).toHaveLength(1);
    });

    test('a lead that HubSpot will never take is not repeated, until the owner says so', async () => {
      app.hubspot.answer = { status: 400, body: '{"errors":[{"errorType":"BLOCKED_EMAIL"}]}' };
      const lead = newLead();
      await post(lead);
      await forwarded();
      expect(await forwardsWhere(sql`due_at IS NOT NULL`)).toBe(0);
      expect(await desk.read(`/leads/${lead.id}`)).toContain('HubSpot answered 400, BLOCKED_EMAIL');

      await desk.post(`/leads/${lead.id}/forward`, { channel: 'hubspot' });
      await desk.post(`/leads/${lead.id}/forward`, { channel: 'email' });
      await expect
        .poll(() => [app.hubspot.requests.length, app.mails.length], soon)
        .toEqual([2, 2]);
      expect(app.mails[0]?.headers['message-id']).not.toBe(app.mails[1]?.headers['message-id']);
      expect(app.webhook.requests).toHaveLength(1);
    });

    test('many leads at once share one email, which names them all', async () => {
      const leads = Array.from({ length: 8 }, () => newLead());
      await importLines(
        app.database,
        leads.map((lead) => JSON.stringify(lead)),
      );
      await app.database.run(
        sql`INSERT INTO forwards (lead_id, channel, queued_at, due_at) SELECT id, 'email', 1, 1 FROM leads`,
      );
      await app.runSchedule();

      await expect.poll(() => app.mails, soon).toHaveLength(1);
      expect(app.mails[0]?.headers.subject).toBe('8 new leads for Firm');
      for (const { id } of leads) expect(app.mails[0]?.text).toContain(id);
    });

    test('spam is filed and counted, and goes on only after "Not spam"', async () => {
      const lead = newLead({ trap: 'https://spam.example' });
      expect(await (await post(lead)).json()).toEqual({ id: lead.id });
      expect(await forwardsWhere(sql`true`)).toBe(0);
      expect(await desk.read()).toContain('Spam <span>1</span>');
      expect(await desk.read()).not.toContain(lead.id);
      expect(await desk.read('?view=spam')).toContain(lead.id);

      await desk.post(`/leads/${lead.id}/status`, { status: 'new' });
      await expect
        .poll(() => [app.webhook.requests.length, app.mails.length], soon)
        .toEqual([1, 1]);
    });
  });

  describe('the desk', () => {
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

      for (const Cookie of ['', 'desk=guess', signedOut.cookie.replace(/;.*/, '')]) {
        for (const path of [
          '',
          '/',
          '?search=visitor',
          '/leads.csv',
          `/leads/${lead.id}`,
          `/leads/${lead.id}/erase`,
        ]) {
          const page = await (
            await fetch(`${app.url}/desk${path}`, { headers: { Cookie } })
          ).text();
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

    test('guessing is slowed, even all at once, and no other network is locked out', async () => {
      const guess = (typed: string) =>
        desk.post('/sign-in', { password: typed }, app.from('198.51.100.1'));
      const answers = await Promise.all(Array.from({ length: 8 }, () => guess('wrong')));
      expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
        401, 401, 401, 401, 401, 429, 429, 429,
      ]);
      expect((await guess(password)).status).toBe(429);

      const { cookie } = await signIn(app.url, {
        ...app.from('198.51.100.2'),
        Origin: 'https://site.example',
      });
      expect(cookie).toMatch(/Path=\/desk; HttpOnly; Secure; SameSite=Lax/);
    });

    test('signing in leads back to a lead, and never off the desk', async () => {
      const after = async (next: string) =>
        (await desk.post(`/sign-in?next=${next}`, { password: ` ${password} ` })).headers.get(
          'Location',
        );
      expect(await after('/desk/leads/abc-1')).toBe('/desk/leads/abc-1');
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

    test('lists the newest first, thirty to a page, and searches whatever the case or accent', async () => {
      const leads = Array.from({ length: 31 }, (_, minutes) => ({
        ...newLead({ companyName: minutes === 7 ? 'Zürich 100% Rück' : 'Other' }),
        receivedAt: new Date(Date.now() - minutes * 60_000).toISOString(),
      }));
      await importLines(
        app.database,
        leads.map((lead) => JSON.stringify(lead)),
      );
      const listed = async (query: string) =>
        (await desk.read(query)).match(/(?<=\/leads\/)[\w-]+/g) ?? [];

      expect([...(await listed('')), ...(await listed('?page=2'))]).toEqual(
        leads.map(({ id }) => id),
      );
      expect(await listed('?page=2')).toHaveLength(1);
      expect(await listed('?search=RUCK+zür')).toEqual([leads[7].id]);
      expect(await listed('?search=%25')).toEqual([leads[7].id]);
      expect(await listed(`?search=${'long'.repeat(50)}&page=x&view=y`)).toEqual([]);
    });

    test('a visitor’s text stays text on its pages and in the CSV', async () => {
      const markup = '"><img src=x onerror=alert(1)>';
      const lead = newLead({
        firstName: markup,
        companyName: `=1+1${markup}`,
        email: 'a?bcc=b&c@example.com',
        message: `</pre>${markup}`,
        page: `/${markup}`,
        assessment: { source: 'sample', url: markup, answers: markup },
        source: { landingPage: markup, referrer: markup, utm: { [markup]: markup } },
      });
      await post(lead);

      for (const path of ['', `/leads/${lead.id}`, `?search=${encodeURIComponent(markup)}`]) {
        expect(await desk.read(path)).toContain('&quot;&gt;&lt;img');
        expect(await desk.read(path)).not.toContain('<img');
      }
      expect(await desk.read(`/leads/${lead.id}`)).toContain(
        '"mailto:a%3Fbcc%3Db%26c@example.com"',
      );
      expect(await desk.read('/leads.csv?semicolons')).toContain(`"Visitor";"'=1+1`);
    });

    test('erases all of one address’s leads, and a retry does not bring them back', async () => {
      const [first, spam, other] = [
        newLead({ email: 'mira@example.org' }),
        newLead({ email: 'MIRA@Example.org', trap: 'x' }),
        newLead({ email: 'samira@example.org' }),
      ];
      for (const lead of [first, spam, other]) await post(lead);
      expect(await desk.read(`/leads/${first.id}/erase`)).toContain('Erase 2 leads?');
      expect((await desk.post(`/leads/${first.id}/erase`)).headers.get('Location')).toBe(
        '/desk?erased=2',
      );

      expect(await (await post(first)).json()).toEqual({ id: first.id });
      expect(await stored()).toMatchObject([{ id: other.id }]);
      expect(await forwardsWhere(sql`lead_id = ${first.id}`)).toBe(0);
      expect((await desk.get(`/leads/${first.id}`)).status).toBe(404);
    });
  });

  if (name === 'Node') return;

  test('the schedule erases what has expired, and what a restored database brings back', async () => {
    const aged = (days: number) => ({
      ...newLead(),
      receivedAt: new Date(Date.now() - days * 86_400_000).toISOString(),
    });
    const [expired, kept] = [aged(31), aged(29)];
    await importLines(app.database, [JSON.stringify(expired), JSON.stringify(kept)]);
    await app.database.run(sql`UPDATE attempts SET until = 0`);
    await app.runSchedule();
    expect(await stored()).toEqual([kept]);
    expect(await app.database.run(sql`SELECT * FROM attempts`)).toEqual([]);

    await app.database.run(sql`DELETE FROM erased`);
    await addLead(app.database, newLead({ id: expired.id }), ['webhook']);
    await app.runSchedule();
    expect(await stored()).toEqual([kept]);
    expect(app.webhook.requests).toEqual([]);
  });
});

test('a Worker with a wrong setting still stores leads, and keeps the desk shut', async () => {
  const worker = await startWorker(writeSite(scratchFolder()), { DESK_PASSWORD: 'short' });
  onTestFinished(worker.close);
  expect((await postLead(worker.url, newLead())).status).toBe(200);
  expect(await ask(worker.url, '/desk')).toMatchObject({
    status: 503,
    text: expect.stringContaining('A setting is wrong'),
  });
});
