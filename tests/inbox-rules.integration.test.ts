import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkFields, describeProblem } from '#domain/lead-checks.ts';
import { english } from './support/messages.ts';
import { dueEmails } from '#server/forward/email-pace.ts';
import { parseLead } from '#server/inbox.ts';
import { resultLink } from '#server/leads/describe.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { readInboxSettings } from '#domain/settings.ts';
import { parseSiteFile, policyWarning, practicesOf } from '#domain/site-file.ts';
import { withIds } from '#server/store/find.ts';
import { forwardsOf, recordOutcomes } from '#server/store/forwards.ts';
import { addLead, setStatus } from '#server/store/leads.ts';
import { migrate } from '#server/store/migrations.ts';
import { createThrottle, networkOf } from '#server/throttle.ts';
import { siteFile } from './support/site-file.ts';
import { newLead, postLead, serveSite } from './server-fixtures.ts';

afterEach(() => void vi.useRealTimers());

const parse = (lead: unknown) => parseLead(new TextEncoder().encode(JSON.stringify(lead)).buffer);
const site = siteFile('/sub/');

async function emptyDatabase() {
  vi.useFakeTimers();
  const database = openSqlite(':memory:');
  await migrate(database);
  return database;
}

describe('a posted lead', () => {
  test('is accepted with every field at its limit', () => {
    const name = '🚀'.repeat(200);
    const assessment = { source: 'sample' as const, url: 'u'.repeat(2048) };
    const lead = newLead({
      firstName: name,
      message: '🚀'.repeat(5000),
      page: '/'.repeat(2048),
      assessment,
    });
    expect(parse(lead)).toEqual(lead);
  });

  test.each([
    'mi..ra@example.org',
    'ｍｉｒａ@example.org',
    'mira.o’neil@example.org',
    '\u200Bmira@example.org',
  ])('is accepted with %s, which an earlier form let through', (email) =>
    expect(parse(newLead({ email }))).toMatchObject({ email }),
  );

  test.each([
    ['firstName', '  '],
    ['lastName', undefined],
    ['companyName', 'W'.repeat(201)],
    ['email', 'nobody@nowhere'],
    ['message', 'a'.repeat(5001)],
  ] as const)('with a bad %s gets the form’s own message', (field, value) => {
    const lead = newLead({ [field]: value });
    const [error] = checkFields(lead).map((problem) =>
      describeProblem(problem, english.fieldProblems),
    );
    expect(parse(lead)).toEqual({ error, field });
  });

  const long = 'a'.repeat(2049);
  const scores = Object.fromEntries(Array.from({ length: 21 }, (_, name) => [name, 1]));
  test.each([
    ['id', { id: '7' }, 'must be a UUID'],
    ['kind', { kind: 'other' }, 'must be one of contact, report, sample-report, registration'],
    ['email', { email: 7 }, 'must be text'],
    ['page', { page: '/about#team' }, 'must be a path with no fragment'],
    ['page', { page: `/${long}` }, 'must have at most 2048 characters'],
    ['submittedAt', { submittedAt: 'yesterday' }, 'must be an ISO 8601 date and time'],
    [
      'submittedAt',
      { submittedAt: `2025-10-01T09:30:00.${'0'.repeat(999)}Z` },
      'must be an ISO 8601 date and time',
    ],
    ['assessment', { assessment: 'High' }, 'must be an object'],
    [
      'assessment.url',
      { assessment: { source: 'sample', url: long } },
      'must have at most 2048 characters',
    ],
    [
      'assessment.answers',
      { assessment: { source: 'self', answers: 'a'.repeat(2049) } },
      'must have at most 2048 characters',
    ],
    [
      'assessment.scores',
      { assessment: { source: 'self', scores } },
      'must have at most 20 entries',
    ],
  ])('is refused at %s (%#)', (field, changes, message) => {
    expect(parse({ ...newLead(), ...changes })).toEqual({ error: `${field} ${message}`, field });
  });

  test('is refused for a score with an endless name', () => {
    expect(
      parse(newLead({ assessment: { source: 'self', scores: { [long]: 1 } } })),
    ).toHaveProperty('error');
  });

  test('is kept, and kept short, when what the visitor never typed is odd', () => {
    const lead = newLead();
    expect(parse({ ...lead, language: long, source: 7, trap: '' })).toEqual(lead);
    expect(parse({ ...lead, source: { landingPage: long }, trap: long })).toMatchObject({
      source: { landingPage: 'a'.repeat(200) },
      trap: 'a'.repeat(200),
    });
  });

  test.each([
    ['empty', ''],
    ['cut short', '{"id":'],
    ['null', 'null'],
    ['a list', '[]'],
    ['not UTF-8', JSON.stringify(newLead({ lastName: 'Müller' }))],
  ])('that is %s names no field', (_, body) => {
    const bytes = Uint8Array.from(Buffer.from(body, 'latin1'));
    expect(parseLead(bytes.buffer)).toEqual({ error: expect.stringContaining('JSON') });
  });

  test.each([
    ['declared', { 'Content-Length': 64_001 }, '{'],
    ['streamed', {}, ' '.repeat(64_001)],
  ])('is refused before the end of a %s body over 64 kB', async (_, headers, start) => {
    const upload = request(`${(await serveSite()).url}/api/leads`, { method: 'POST', headers });
    upload.write(start);
    const [response] = (await once(upload, 'response')) as [IncomingMessage];
    upload.destroy();
    expect(response.statusCode).toBe(413);
  });
});

describe('the rate limit', () => {
  test.each([
    ['192.0.2.1', '::ffff:192.0.2.1'],
    ['2001:db8::1', '2001:DB8:0:0:ffff:1:2:3'],
  ])('counts %s and %s together', (first, second) => {
    expect(networkOf(second)).toBe(networkOf(first));
  });

  test.each([
    ['::ffff:192.0.2.1', '::ffff:192.0.2.2'],
    ['2001:db8::1', '2001:db8:0:1::1'],
  ])('counts %s and %s apart', (first, second) => {
    expect(networkOf(second)).not.toBe(networkOf(first));
  });

  test.each([
    [false, [200, 429, 429]],
    [true, [200, 200, 429]],
  ])('with TRUST_PROXY=%s believes only the proxy', async (trustProxy, statuses) => {
    const { url } = await serveSite({ leadsPerMinute: 1, trustProxy });
    const seen = [];
    for (const addresses of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1:80']) {
      seen.push((await postLead(url, newLead(), { 'X-Forwarded-For': addresses })).status);
    }
    expect(seen).toEqual(statuses);
  });

  test('ends when the wait is over', async () => {
    const throttle = await createThrottle(await emptyDatabase());
    const wait = () => throttle.count('a', { attempts: 1, seconds: 60 });
    expect(await wait()).toBe(0);
    vi.advanceTimersByTime(20_500);
    expect(await wait()).toBe(40);
    vi.advanceTimersByTime(40_000);
    expect(await wait()).toBe(0);
  });
});

describe('forwarding', () => {
  test('waits twice as long after each failure, up to an hour, and stops for spam', async () => {
    const database = await emptyDatabase();
    const { id } = newLead();
    await addLead(database, newLead({ id }), ['webhook']);
    const waits = [];
    while (waits.length < 70) {
      await recordOutcomes(database, 'webhook', [{ id, error: 'Down' }]);
      const [{ dueAt }] = await forwardsOf(database, id);
      waits.push((Number(dueAt) - Date.now()) / 1000);
    }
    expect([...waits.slice(0, 4), waits.at(-1)]).toEqual([2, 4, 8, 16, 3600]);

    await setStatus(database, withIds(id), 'spam', ['webhook']);
    expect(await forwardsOf(database, id)).toEqual([]);
  });

  /** Sends one lead at each gap, and gives the number of leads in each email. */
  async function emailSizes(leads: number, seconds: number) {
    const database = await emptyDatabase();
    const sizes = [];
    for (let step = 0; step <= leads; step += 1) {
      if (step < leads) await addLead(database, newLead(), ['email']);
      else vi.advanceTimersByTime(900_000);
      for (const email of await dueEmails(database)) {
        sizes.push(email.leads.length);
        await recordOutcomes(
          database,
          'email',
          email.leads.map(({ id }) => ({ id })),
        );
      }
      vi.advanceTimersByTime(seconds * 1000);
    }
    return sizes;
  }

  test('a flood of 300 leads in five minutes is five emails and five summaries', async () => {
    expect(await emailSizes(300, 1)).toEqual([1, 1, 1, 1, 1, 10, 20, 40, 80, 145]);
  });

  test('a busy day still brings each lead its own email', async () => {
    expect(await emailSizes(30, 600)).toEqual(Array(30).fill(1));
  });

  test('a summary that failed is repeated as it was, and a newer lead goes apart', async () => {
    const database = await emptyDatabase();
    for (let count = 0; count < 6; count += 1) await addLead(database, newLead(), ['email']);
    const [summary] = await dueEmails(database);
    await recordOutcomes(
      database,
      'email',
      summary.leads.map(({ id }) => ({ id, error: 'Down' })),
    );
    await addLead(database, newLead(), ['email']);
    vi.advanceTimersByTime(2000);

    const emails = await dueEmails(database);
    expect(emails.map(({ leads }) => leads.length)).toEqual([6, 1]);
    expect(emails[0].id).toBe(summary.id);
  });

  test.each([
    ['/sub/fr/assess-your-website', 'fr', '/sub/fr'],
    ['/sub/assess-your-website', 'fr', '/sub'],
    ['/sub/../x/assess', '../x', '/sub'],
  ])('a result from %s in %s opens under %s', (page, language, start) => {
    const lead = newLead({ page, language, assessment: { source: 'self', answers: '1.c-b' } });
    expect(resultLink({ ...lead, receivedAt: '' }, site)).toBe(
      `https://site.example${start}/assess-your-website#answers=1.c-b`,
    );
  });
});

test('a server whose settings the privacy policy does not describe says so', () => {
  const settings = readInboxSettings({ NOTIFY_EMAIL: 'owner@example.com' });
  const built = parseSiteFile(JSON.stringify({ ...site, practices: practicesOf(settings) }));
  expect(policyWarning(built, settings)).toBeUndefined();
  expect(policyWarning(built, { ...settings, retentionDays: 90 })).toContain(
    'Build the site again',
  );
});
