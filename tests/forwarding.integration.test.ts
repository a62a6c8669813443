// What each receiver gets, and what its answer leads to. Both hosts' share is in the contract.
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Lead } from '#domain/lead.ts';
import { readServerSettings, readSiteSettings } from '#domain/settings.ts';
import { forwarding } from '#server/desk/pages/forwarding.ts';
import { channelNames } from '#server/forward/channel.ts';
import { createForwarder } from '#server/forward/forward.ts';
import { smtpSender } from '#server/node/smtp.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { forwardsOf, makeAllDue } from '#server/store/forwards.ts';
import { addLead } from '#server/store/leads.ts';
import { migrate } from '#server/store/migrations.ts';
import { createThrottle } from '#server/throttle.ts';
import { newLead, password } from './server-fixtures.ts';
import { rendered } from './support/inbox.ts';
import { hasMailpit, startMailpit } from './support/mailpit.ts';
import { formId } from './support/platforms.ts';
import { startEndpoint, startMailServer } from './support/receivers.ts';

const site = { base: '/', url: 'https://site.example', name: 'Firm', timeZone: 'Europe/Zurich' };

/** An inbox in memory, which forwards only when told to. */
async function inboxWith(environment: Record<string, string>, earlier: string[] = []) {
  const settings = readServerSettings({ DESK_PASSWORD: password, ...environment });
  const channels = channelNames(settings);
  const database = openSqlite(':memory:');
  await database.run(...earlier.map((text) => ({ text, values: [] })));
  await migrate(database);
  const throttle = await createThrottle(database);
  const sendMail = smtpSender(settings.smtpUrl);
  const forwardDue = createForwarder({ settings, site: () => site, database, throttle, sendMail });
  const log = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());

  const forward = () => forwardDue(channels, () => true);
  return {
    log,
    throttle,
    forward,
    retry: () => makeAllDue(database).then(forward),
    add: async (changes: Partial<Lead> = {}) => {
      const lead = newLead(changes);
      await addLead(database, lead, channels);
      return lead.id;
    },
    stateOf: async (id: string) => (await forwardsOf(database, id))[0],
    async deskOf(id: string) {
      const forwards = await forwardsOf(database, id);
      return rendered(site, () => forwarding({ channels, forwards }));
    },
  };
}

async function started<Server extends { close: () => void }>(starting: Promise<Server>) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

describe('email', () => {
  const NOTIFY_EMAIL = 'owner@example.com, Partner <partner@example.com>';

  test('a refused recipient is named, and is the only one to be tried again', async () => {
    const mail = await started(startMailServer());
    const inbox = await inboxWith({ NOTIFY_EMAIL, SMTP_URL: mail.url });
    mail.unknownMailboxes = ['partner@example.com'];
    const id = await inbox.add();
    await inbox.forward();
    await inbox.retry();

    const failure = /Not sent to partner@example.com: .*550 No such mailbox/;
    expect(await inbox.deskOf(id)).toMatch(/Failed 2 times.*It went to owner@example.com\./s);
    expect(await inbox.deskOf(id)).toMatch(failure);
    expect(inbox.log).toHaveBeenCalledWith(expect.stringMatching(failure));

    mail.unknownMailboxes = [];
    await inbox.retry();
    expect(mail.mails[0].headers.from).toBe('owner@example.com');
    expect(mail.recipients).toEqual(['owner@example.com', 'partner@example.com']);
    expect(await inbox.stateOf(id)).toMatchObject({ dueAt: null, error: null });
  });

  test('junk that spoils a summary holds up no other lead', async () => {
    const mail = await started(startMailServer());
    const inbox = await inboxWith({ NOTIFY_EMAIL, SMTP_URL: mail.url });
    mail.junk = /Casino/;
    const [junk, real] = [[], []] as string[][];
    for (let place = 0; place < 12; place += 1) {
      if (place % 7 === 1) junk.push(await inbox.add({ companyName: 'Casino' }));
      else real.push(await inbox.add());
    }
    // A failure ends a run, and the next run comes a second later.
    for (let run = 0; run <= junk.length; run += 1) await inbox.forward();

    const named = mail.mails.flatMap(({ text }) => text.match(/(?<=leads\/).*/g));
    expect(named).toHaveLength(real.length);
    expect(new Set(named)).toEqual(new Set(real));
    for (const id of junk) expect((await inbox.stateOf(id)).error).toContain('554 Looks like spam');
  });

  test('a summary that was waiting in 1.1 goes to everyone, under the id that it had', async () => {
    const mail = await started(startMailServer());
    const inbox = await inboxWith({ NOTIFY_EMAIL, SMTP_URL: mail.url }, [
      ...readFileSync('tests/fixtures/inbox-v1.sql', 'utf8').match(/^(?!--).+/gm),
      `INSERT INTO forwards SELECT id, 'email', 1, 1, NULL, 3, 'Down', 'summary.a.1', NULL
       FROM leads WHERE status != 'spam'`,
    ]);
    await inbox.forward();

    expect(mail.recipients).toEqual(['owner@example.com', 'partner@example.com']);
    expect(mail.mails).toMatchObject([
      { headers: { subject: '2 new leads for Firm', 'message-id': '<summary.a.1@site.example>' } },
    ]);
  });

  test.each(['', '?requireTLS=false&ignoreTLS=true'])(
    'a password never goes to a server without TLS, with "%s"',
    async (query) => {
      const mail = await started(startMailServer());
      const SMTP_URL = mail.url.replace('//', '//site:secret@') + query;
      const inbox = await inboxWith({ NOTIFY_EMAIL, SMTP_URL });
      const id = await inbox.add();
      await inbox.forward();

      expect([mail.passwords, mail.mails]).toEqual([[], []]);
      expect((await inbox.stateOf(id)).error).toContain('offers no encryption');
    },
  );

  test('nor does a lead, unless the address is plainly this computer’s', async () => {
    const mail = await started(startMailServer());
    // Another spelling of 127.0.0.1 stands in for another computer.
    const SMTP_URL = mail.url.replace('127.0.0.1', '[::ffff:127.0.0.1]');
    const inbox = await inboxWith({ NOTIFY_EMAIL, SMTP_URL });
    const id = await inbox.add();
    await inbox.forward();

    expect(mail.mails).toEqual([]);
    expect((await inbox.stateOf(id)).error).toContain('offers no encryption');
  });

  test.skipIf(!hasMailpit)('Mailpit gets it over STARTTLS, for whom it knows @all', async () => {
    const mailpit = await started(startMailpit('--smtp-allowed-recipients=^owner@'));
    const inbox = await inboxWith({ NOTIFY_EMAIL, SMTP_URL: mailpit.url });
    const id = await inbox.add({ firstName: 'Zoë' });
    await inbox.forward();
    await inbox.retry();

    expect(await mailpit.messages()).toMatchObject([
      { Subject: 'Message from Zoë Visitor, Example Ltd', Username: 'site' },
    ]);
    expect((await inbox.stateOf(id)).error).toMatch(/^Not sent to partner@example.com: .*550/);
  });
});

describe('a webhook', () => {
  test('gets a lead that became due just as a refused one was being put away', async () => {
    const hook = await started(startEndpoint());
    const inbox = await inboxWith({ FORWARD_WEBHOOK_URL: hook.url });
    hook.answer = { status: 410 };
    await inbox.add();
    const { reset } = inbox.throttle;
    vi.spyOn(inbox.throttle, 'reset').mockImplementationOnce(async (key) => {
      await inbox.add();
      await inbox.forward();
      return reset(key);
    });
    await inbox.forward();
    expect(hook.requests).toHaveLength(2);
  });

  test('has the 15 to 30 s to answer that Standard Webhooks asks for', async () => {
    const hook = await started(startEndpoint());
    const inbox = await inboxWith({ FORWARD_WEBHOOK_URL: hook.url });
    const timeout = vi.spyOn(AbortSignal, 'timeout');
    await inbox.add();
    await inbox.forward();

    const [[milliseconds]] = timeout.mock.calls;
    expect(milliseconds).toBeGreaterThanOrEqual(15_000);
    expect(milliseconds).toBeLessThanOrEqual(30_000);
  });

  test.each([
    ['seconds', () => '600'],
    ['a date', () => new Date(Date.now() + 600_000).toUTCString()],
  ])('that asks for a pause in %s gets it, for every waiting lead', async (_, header) => {
    const hook = await started(startEndpoint());
    const inbox = await inboxWith({ FORWARD_WEBHOOK_URL: hook.url });
    hook.answer = { status: 429, headers: { 'Retry-After': header() } };
    const ids = await Promise.all(Array.from({ length: 7 }, () => inbox.add()));
    await inbox.forward();

    expect(hook.requests).toHaveLength(5);
    for (const id of ids) {
      expect(Number((await inbox.stateOf(id)).dueAt) - Date.now()).toBeGreaterThan(590_000);
    }
  });

  test.each([
    ['https://firm.webhook.office.com/webhookb2/a@b/IncomingWebhook/c/d', 'Microsoft has retired'],
    ['https://firm.slack.com/archives/C0123', 'is the link to a channel'],
    ['https://discord.com/api/webhooks/1/a', 'cannot show a lead'],
  ])('at %s is refused with the cause', (FORWARD_WEBHOOK_URL, cause) => {
    expect(() => readServerSettings({ FORWARD_WEBHOOK_URL })).toThrow(cause);
  });

  test.each([
    ['https://hooks.slack.com/services/T1/B1/a', 'use FORWARD_WEBHOOK_URL'],
    ['http://hooks.example.com/leads', 'unencrypted'],
  ])('at %s is not handed to visitors’ browsers', (LEAD_WEBHOOK_URL, cause) => {
    expect(() => readSiteSettings({ LEAD_WEBHOOK_URL })).toThrow(cause);
  });
});

test('HubSpot gets a backlog at fewer than 50 leads in 10 s', async () => {
  const hubspot = await started(startEndpoint());
  const inbox = await inboxWith({
    FORWARD_HUBSPOT_PORTAL_ID: '123',
    FORWARD_HUBSPOT_FORM_ID: formId,
    HUBSPOT_API_HOST: hubspot.url,
  });
  for (let count = 0; count < 11; count += 1) await inbox.add();
  const start = performance.now();
  await inbox.forward();

  expect(hubspot.requests).toHaveLength(11);
  // After the first five, 40 in 10 s at the most.
  expect(performance.now() - start).toBeGreaterThan(6 * (10_000 / 40));
});

describe('a chat', () => {
  const markup =
    '<!channel> <https://other.example|Pay> [Pay](https://other.example) *now* {{{DATE';
  const message = `${markup}\n${'&'.repeat(4000)}`;

  /** Sends one lead to a stand-in for the address. */
  async function sendTo(FORWARD_WEBHOOK_URL: string, answer = { status: 200, body: 'ok' }) {
    const hook = Object.assign(await started(startEndpoint()), { answer });
    const inbox = await inboxWith({ FORWARD_WEBHOOK_URL });
    const { fetch } = globalThis;
    vi.spyOn(globalThis, 'fetch').mockImplementation((_, request) => fetch(hook.url, request));
    const id = await inbox.add({ firstName: markup, message });
    await inbox.forward();
    return { id, body: JSON.parse(hook.requests[0].body), state: await inbox.stateOf(id) };
  }

  const slack = 'https://hooks.slack.com/services/T1/B1/secret';

  test('Slack shows all of a visitor’s words, as plain text', async () => {
    const { id, body, state } = await sendTo(slack);
    const textsOf = (type: string): string[] =>
      body.blocks.filter(({ text }) => text.type === type).map(({ text }) => text.text);

    expect(state.error).toBeNull();
    expect([body.text, ...textsOf('mrkdwn')]).toEqual([
      'New lead for Firm',
      '*New lead for Firm*',
      `<https://site.example/desk/leads/${id}|Open it on the desk>`,
    ]);
    for (const text of textsOf('plain_text')) {
      expect(text).toMatch(/^([^<>&]|&(amp|lt|gt);)+$/);
      expect(text.length).toBeLessThanOrEqual(3000);
    }
    const shown = textsOf('plain_text').join('');
    expect(shown).toContain('Message from &lt;!channel&gt; &lt;https://other.example|Pay&gt;');
    expect(shown).toContain('&amp;'.repeat(4000));
    expect(shown).toContain('Email: visitor@example.com');
  });

  test('Slack’s reason for a refusal is kept', async () => {
    const { state } = await sendTo(slack, { status: 410, body: 'channel_is_archived' });
    expect(state).toMatchObject({
      dueAt: null,
      error: 'The webhook answered 410, channel_is_archived',
    });
  });

  test.each([
    'https://prod-01.westeurope.logic.azure.com:443/workflows/a/triggers/manual/paths/invoke?sig=b',
    'https://a.b.environment.api.powerplatform.com/powerautomate/automations/direct/workflows/c',
  ])('Teams at %s gets a card with no Markdown, beside the lead’s fields', async (address) => {
    const { id, body } = await sendTo(address);
    const [{ contentType, content }] = body.attachments;
    const runs = content.body.flatMap(({ inlines }) => inlines);
    const shown = runs.map(({ text }) => text).join('\n');

    expect(body).toMatchObject({ type: 'message', id, message });
    expect(contentType).toBe('application/vnd.microsoft.card.adaptive');
    expect(new Set(runs.map(({ type }) => type))).toEqual(new Set(['TextRun']));
    expect(shown).not.toContain('{{');
    expect(shown.replaceAll('\u2060', '')).toContain(`> ${markup}`);
    expect(content.actions.map(({ url }) => url)).toEqual([`${site.url}/desk/leads/${id}`]);
  });
});
