import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runLaunchCheck } from '#cli/check/command.ts';
import { runCli, scratchFolder } from './server-fixtures.ts';
import { contentFolder, event, firm, person, testimonial } from './support/content.ts';
import { yamlOf, peopleFile, postFile, type Written } from './support/content.ts';
import { written as specimen } from './support/specimen.ts';

const SITE_URL = 'https://fixture-firm.ch';
const beforeEvent = new Date('2025-10-30T18:29Z');
const afterEvent = new Date('2025-10-30T18:31Z');

const samples: Written = {
  'firm.yaml': yamlOf({
    ...firm,
    email: 'a@example.com',
    bookingUrl: 'https://example.org',
  }),
  'people.yaml': peopleFile(
    person('one', { sample: true, linkedin: 'https://www.example.com/one' }),
  ),
  'testimonials.yaml': yamlOf([{ ...testimonial, sample: true }]),
  'events/open.yaml': yamlOf({
    ...event,
    registerUrl: 'https://example.com/register',
    speakers: [{ name: 'Stand-in', role: 'Guest', sample: true }],
    sample: true,
  }),
  'posts/a.md': postFile({ readingTime: '9 MIN' }, '- **[A source](https://example.com/source)**'),
};

/** `findings` are what fails the check, and `notes` what does not. */
async function check({ files = {}, options = {}, env = {}, today = beforeEvent }) {
  const CONTENT_DIR = contentFolder({ 'pages/imprint.md': '# Imprint\n\nUs.', ...files });
  const { passed, report } = await runLaunchCheck(
    options,
    { SITE_URL, CONTENT_DIR, ...env },
    today,
  );
  const [findings, notes] = report
    .replaceAll(`${CONTENT_DIR}/`, '')
    .split('Worth knowing:')
    .map((part) => part.match(/(?<=^ {2}).+/gm) ?? []);
  return { passed, report, findings, notes };
}

test('sample content fails, with the file to edit for each finding', async () => {
  const { passed, findings } = await check({ files: samples, today: afterEvent });
  expect(passed).toBe(false);
  expect(findings).toEqual(
    [
      'For each of these 5, put in the real address.',
      'events/open.yaml:8: registerUrl is an example',
      'firm.yaml:3: email is an example (a@example.com)',
      'firm.yaml:4: bookingUrl is an example',
      'people.yaml:6: [1].people[1].linkedin is an example',
      'posts/a.md:11: a link is an example',
      'events/open.yaml:15: "Stand-in" is a sample',
      'people.yaml:3: "Person one" is a sample',
      'testimonials.yaml:1: "Client" is a sample',
      'events/open.yaml:23: "Open Evening" is a sample, which never ends',
      'posts/a.md: readingTime says 9 MIN, but the text takes 1',
    ].map((start) => expect.stringContaining(start)),
  );
});

test('real content passes, also once its event is over', async () => {
  expect(await check({})).toMatchObject({ passed: true, findings: [] });
  expect(await check({ today: afterEvent })).toMatchObject({ passed: true });
});

test.each([
  ['', 'visitors cannot reach'],
  ['https://127.0.0.1', 'visitors cannot reach'],
  ['https://[::1]', 'visitors cannot reach'],
  ['https://192.168.1.4', 'visitors cannot reach'],
  ['https://www.example.com', 'visitors cannot reach'],
  ['http://my-example.com', 'is not encrypted'],
])('a SITE_URL of "%s" fails', async (address, expected) => {
  const { findings } = await check({ env: { SITE_URL: address } });
  expect(findings).toEqual([expect.stringMatching(`^.env: SITE_URL .*${expected}`)]);
});

test.each(['cloudflare-pages', 'netlify', 'vercel', 'github', 'nginx'])(
  '%s needs somewhere other than the inbox for its leads',
  async (host) => {
    const options = { host };
    expect((await check({ options })).findings).toEqual([
      expect.stringContaining('built-in inbox'),
    ]);
    const env = { LEAD_WEBHOOK_URL: `${SITE_URL}/hook` };
    expect(await check({ options, env })).toMatchObject({ passed: true });
  },
);

describe('the inbox', () => {
  const NOTIFY_EMAIL = 'owner@fixture-firm.ch';
  const email = { NOTIFY_EMAIL, NOTIFY_FROM: 'site@mail.fixture-firm.ch' };

  test('may stay on the built-in server, with a note if nobody is told of leads', async () => {
    const options = { host: 'node' };
    expect((await check({ options })).report).toMatch(/^Ready to launch.*Nobody is told/s);
    const env = { NOTIFY_EMAIL, SMTP_URL: 'smtps://mail.fixture-firm.ch' };
    expect((await check({ options, env })).report).not.toMatch(/Not ready|Nobody is told/);
  });

  test('needs no mail server on Cloudflare', async () => {
    const options = { host: 'cloudflare' };
    expect(await check({ options, env: email })).toMatchObject({ passed: true });
  });

  test('may have the editor’s password, though leads go past the inbox', async () => {
    const env = {
      DESK_PASSWORD: 'a password for the editor',
      LEAD_WEBHOOK_URL: `${SITE_URL}/hook`,
    };
    expect(await check({ options: { host: 'netlify' }, env })).toMatchObject({ passed: true });
  });

  test.each([
    ['cloudflare', {}, 'could not read them'],
    ['cloudflare', { ...email, SITE_URL: `${SITE_URL}/sub` }, 'has a sub-path'],
    ['cloudflare', { NOTIFY_EMAIL }, 'NOTIFY_FROM is not set'],
    ['cloudflare', { ...email, NOTIFY_EMAIL: 'Me <me@example.com>' }, 'is an example'],
    ['cloudflare', { FORWARD_WEBHOOK_URL: 'https://10.0.0.2/hook' }, 'cannot be reached'],
    ['node', { NOTIFY_EMAIL }, 'SMTP_URL is not set'],
    [undefined, { PUBLISH_COMMAND: 'rsync -a dist/ host:site' }, 'does not carry to a static host'],
    ['netlify', { NOTIFY_EMAIL, LEAD_WEBHOOK_URL: `${SITE_URL}/hook` }, 'past the inbox'],
  ])('on %s with %j fails', async (host, env, expected) => {
    const { findings } = await check({ options: { host }, env });
    expect(findings).toEqual([expect.stringContaining(expected)]);
  });
});

test('the stock sample report fails until it has a reference of the firm’s own', async () => {
  const numbered = (reference: string) =>
    check({ files: { 'specimen.yaml': yamlOf({ ...specimen, reference }) } });
  expect((await numbered('SAMPLE-0001')).findings).toEqual([
    expect.stringContaining('specimen.yaml:3: this sample report came with the site'),
  ]);
  expect(await numbered('FF-1')).toMatchObject({ passed: true });
});

test('the sample key is flagged, and no other', async () => {
  const { key } = JSON.parse(readFileSync('tests/fixtures/attestation-v1.json', 'utf8'));
  const flagged = async (kid: string) => {
    const files = { [`attestations/${kid}.jwk`]: JSON.stringify({ ...key, kid }) };
    return (await check({ files })).findings;
  };
  expect(await flagged('sample')).toEqual([expect.stringContaining('the sample attestation')]);
  expect(await flagged(key.kid)).toEqual([]);
});

test('the command’s exit code follows its verdict', async () => {
  const settings = { SITE_URL, CONTENT_DIR: contentFolder(samples) };
  const { status, stdout } = await runCli(
    scratchFolder(),
    ['check', '--host', 'Netlify'],
    settings,
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Not ready.*which netlify does not run/s);
});

describe('the test lead', () => {
  const options = { sendTestLead: true };

  async function standIn(status: number, answer: (body: string) => string = () => '') {
    const received: { path?: string; body: unknown }[] = [];
    const server = createServer(async (request, response) => {
      const body = await text(request);
      received.push({ path: request.url, body: JSON.parse(body) });
      response.writeHead(status, { Connection: 'close' }).end(answer(body));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { received, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  test('goes to the webhook once, marked, and only on request', async () => {
    const { origin, received } = await standIn(200);
    const env = { LEAD_WEBHOOK_URL: `${origin}/hook` };
    await check({ env });
    expect(received).toEqual([]);
    expect((await check({ options, env })).report).toContain('The webhook accepted');
    expect(received).toMatchObject([
      { path: '/hook', body: { firstName: 'TEST', email: firm.email } },
    ]);
  });

  test('goes to the inbox under the sub-path', async () => {
    const { origin, received } = await standIn(201, (lead) => lead);
    const { report } = await check({ options, env: { SITE_URL: `${origin}/site` } });
    expect(report).toContain('/site/api/leads accepted');
    expect(received).toMatchObject([{ path: '/site/api/leads', body: { page: '/site/' } }]);
  });

  test('reports the field that HubSpot refuses', async () => {
    const errors = [{ errorType: 'BLOCKED_EMAIL', message: "Error in 'fields.email'." }];
    const { origin } = await standIn(400, () => JSON.stringify({ errors }));
    const env = {
      HUBSPOT_API_HOST: origin,
      HUBSPOT_PORTAL_ID: '1',
      HUBSPOT_CONTACT_FORM_ID: crypto.randomUUID(),
      HUBSPOT_REPORT_FORM_ID: crypto.randomUUID(),
    };
    const { findings } = await check({ options, env });
    expect(findings.at(-1)).toContain(".env: HubSpot refused the test lead's email");
  });

  test.each([
    [200, 'did not take the test lead'],
    [503, 'did not answer, or is busy'],
  ])('is a finding when a host answers %i with a page', async (status, expected) => {
    const { origin } = await standIn(status, () => '<!doctype html>');
    const { findings } = await check({ options, env: { SITE_URL: origin } });
    expect(findings.at(-1)).toContain(expected);
  });
});

test('stock articles, a missing imprint, warnings and unreviewed translations are listed', async () => {
  const { findings, notes } = await check({
    files: {
      'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'], copyrightYear: 2025 }),
      'fr/people.yaml': '# Machine-made translation',
      'pages/imprint.md': '---\ndraft: true\n---\n',
      'posts/corporate-ai-safety.md': postFile(),
      'posts/security-for-the-agentic-era.md': postFile({ updated: '02.02.2025' }),
      'fr/firm.yaml': '# Machine-made translation\ntagline: Deux mesures.',
      'stray.yaml': '',
    },
  });
  expect(findings).toEqual(
    expect.arrayContaining(
      [
        'corporate-ai-safety.md: this article came with the site',
        'firm.yaml: the site has no imprint',
        'stray.yaml: nothing reads this file',
        'fr/firm.yaml: this translation is unreviewed, like 1 more',
        'copyrightYear is 2025',
      ].map((part) => expect.stringContaining(part)),
    ),
  );
  expect(notes.join()).toMatch(/this translation is missing.*fr\/events\/open\.yaml/);
  expect(findings.join()).not.toContain('agentic-era.md: this article');
});

test.each([
  ['true', false],
  ['"Yes"', false],
  ['no', true],
])('with `reviewed: %s`, whether the interface is listed is %s', async (typed, isListed) => {
  const { findings } = await check({
    files: {
      'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }),
      'fr/messages.yaml': `reviewed: ${typed}`,
    },
  });
  expect(findings.join().includes('interface’s translation is unreviewed')).toBe(isListed);
});

test('content that does not build is never ready', async () => {
  const { passed, findings } = await check({
    files: { 'pages/imprint.md': '# Imprint\n\n[Us](/nowhere)' },
  });
  expect(passed).toBe(false);
  expect(findings).toEqual([expect.stringContaining('pages/imprint.md:3: the link to "/nowhere"')]);
});

test('a scheduled post is a note, unless it would stop the build on its day', async () => {
  const scheduled = (body: string) =>
    check({
      files: { 'posts/a.md': postFile({ date: '01.01.2026' }, body), 'posts/data.csv': '' },
    });
  const { passed, notes } = await scheduled('[The data](data.csv)');
  expect(passed).toBe(true);
  expect(notes).toEqual([
    expect.stringContaining(
      'posts: a result recommends no post for brand, product, data, responses',
    ),
    expect.stringContaining('posts/a.md:5: this post is held back'),
  ]);
  expect((await scheduled('[The data](data.csv) [Lost](/lost)')).findings).toEqual([
    expect.stringContaining('posts/a.md:10: the link to "/lost"'),
  ]);
});
