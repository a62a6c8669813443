import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runLaunchCheck } from '#cli/check/run.ts';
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
  'event.yaml': yamlOf({
    ...event,
    registerUrl: 'https://example.com/register',
    speakers: [{ name: 'Stand-in', role: 'Guest', sample: true }],
  }),
  'posts/a.md': postFile({ readingTime: '9 MIN' }, '- **[A source](https://example.com/source)**'),
};

async function check({ files = {}, args = [] as string[], env = {}, today = beforeEvent }) {
  const CONTENT_DIR = contentFolder({ 'pages/imprint.md': '# Imprint\n\nUs.', ...files });
  const { passed, report } = await runLaunchCheck(
    args,
    { SITE_URL, CONTENT_DIR, ...env },
    today,
    () => {},
  );
  const findings = report.replaceAll(`${CONTENT_DIR}/`, '').match(/(?<=^ {2}).+/gm) ?? [];
  return { passed, report, findings };
}

test('sample content fails, with the file to edit for each finding', async () => {
  const { passed, findings } = await check({ files: samples, today: afterEvent });
  expect(passed).toBe(false);
  expect(findings).toEqual(
    [
      'event.yaml: "Stand-in" is a sample',
      'event.yaml: registerUrl is an example',
      'event.yaml: the event of 30.10.2025 is over but still open',
      'firm.yaml: email is an example (a@example.com)',
      'firm.yaml: bookingUrl is an example',
      'people.yaml: "Person one" is a sample',
      'people.yaml: linkedin of "Person one" is an example',
      'posts/a.md: a link is an example',
      'posts/a.md: readingTime says 9 MIN, but the text takes 1',
      'testimonials.yaml: "Client" is a sample',
    ].map((start) => expect.stringContaining(start)),
  );
});

test('real content passes, until its event is over, and again once that is ended', async () => {
  expect(await check({})).toMatchObject({ passed: true, findings: [] });
  expect(await check({ today: afterEvent })).toMatchObject({ passed: false });
  const files = { 'event.yaml': yamlOf({ ...event, ended: true }) };
  expect(await check({ files, today: afterEvent })).toMatchObject({ passed: true });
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
    const args = ['--host', host];
    expect((await check({ args })).findings).toEqual([expect.stringContaining('built-in inbox')]);
    const env = { LEAD_WEBHOOK_URL: `${SITE_URL}/hook` };
    expect(await check({ args, env })).toMatchObject({ passed: true });
  },
);

describe('the inbox', () => {
  const NOTIFY_EMAIL = 'owner@fixture-firm.ch';

  test('may stay on the built-in server, with a note if nobody is told of leads', async () => {
    const args = ['--host', 'node'];
    expect((await check({ args })).report).toMatch(/^Ready to launch.\s+Nobody is told/);
    const env = { NOTIFY_EMAIL, SMTP_URL: 'smtps://mail.fixture-firm.ch' };
    expect((await check({ args, env })).report).toBe('Ready to launch.');
  });

  test('needs no mail server on Cloudflare', async () => {
    const args = ['--host', 'cloudflare'];
    expect(await check({ args, env: { NOTIFY_EMAIL } })).toMatchObject({ passed: true });
  });

  test.each([
    ['cloudflare', {}, 'could not read them'],
    ['cloudflare', { NOTIFY_EMAIL, SITE_URL: `${SITE_URL}/sub` }, 'has a sub-path'],
    ['cloudflare', { NOTIFY_EMAIL: 'Me <me@example.com>' }, 'is an example'],
    ['cloudflare', { FORWARD_WEBHOOK_URL: 'https://10.0.0.2/hook' }, 'cannot be reached'],
    ['node', { NOTIFY_EMAIL }, 'SMTP_URL is not set'],
    ['netlify', { NOTIFY_EMAIL, LEAD_WEBHOOK_URL: `${SITE_URL}/hook` }, 'past the inbox'],
  ])('on %s with %j fails', async (host, env, expected) => {
    const { findings } = await check({ args: ['--host', host], env });
    expect(findings).toEqual([expect.stringContaining(expected)]);
  });
});

test('the stock sample report fails until it has a reference of the firm’s own', async () => {
  const numbered = (reference: string) =>
    check({ files: { 'specimen.yaml': yamlOf({ ...specimen, reference }) } });
  expect((await numbered('SAMPLE-0001')).findings).toEqual([
    expect.stringContaining('specimen.yaml: this sample report came with the site'),
  ]);
  expect(await numbered('FF-1')).toMatchObject({ passed: true });
});

test('an unknown host or option is refused, with the help', async () => {
  await expect(check({ args: ['--host', 'moon'] })).rejects.toThrow(/'moon'.*cloudflare/s);
  await expect(check({ args: ['--hots'] })).rejects.toThrow(/--hots.*Usage/s);
});

test('the command’s exit code follows its verdict', () => {
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'cli/main.ts', 'check', ...args], {
      env: { ...process.env, SITE_URL, CONTENT_DIR: contentFolder(samples) },
      encoding: 'utf8',
    });
  expect(run()).toMatchObject({ status: 1, stdout: expect.stringContaining('Not ready') });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage') });
});

describe('the test lead', () => {
  const args = ['--send-test-lead'];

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
    expect((await check({ args, env })).report).toContain('The webhook accepted');
    expect(received).toMatchObject([
      { path: '/hook', body: { firstName: 'TEST', email: firm.email } },
    ]);
  });

  test('goes to the inbox under the sub-path', async () => {
    const { origin, received } = await standIn(201, (lead) => lead);
    const { report } = await check({ args, env: { SITE_URL: `${origin}/site` } });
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
    const { findings } = await check({ args, env });
    expect(findings.at(-1)).toContain(".env: HubSpot refused the test lead's email");
  });

  test.each([
    [200, 'did not take the test lead'],
    [503, 'did not answer, or is busy'],
  ])('is a finding when a host answers %i with a page', async (status, expected) => {
    const { origin } = await standIn(status, () => '<!doctype html>');
    const { findings } = await check({ args, env: { SITE_URL: origin } });
    expect(findings.at(-1)).toContain(expected);
  });
});

test('stock articles, a missing imprint, warnings and unreviewed translations are listed', async () => {
  const { findings } = await check({
    files: {
      'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }),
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
        'fr/firm.yaml: this translation is unreviewed',
        'fr/event.yaml: this translation is missing',
      ].map((part) => expect.stringContaining(part)),
    ),
  );
  expect(findings.join()).not.toContain('agentic-era.md: this article');
});

test('only a build that succeeds makes the site ready', async () => {
  const CONTENT_DIR = contentFolder({ 'pages/imprint.md': '# Imprint\n\nUs.' });
  const failing = () => expect.fail('It does not build');
  await expect(runLaunchCheck([], { SITE_URL, CONTENT_DIR }, beforeEvent, failing)).rejects.toThrow(
    'does not build',
  );
});
