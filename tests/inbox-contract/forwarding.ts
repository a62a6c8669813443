import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { sql } from '#server/store/database.ts';
import { importLines } from '#server/store/leads.ts';
import { newLead } from '../server-fixtures.ts';
import { formId, webhookKey } from '../support/platforms.ts';
import {
  app,
  assessment,
  desk,
  forwarded,
  forwardsWhere,
  post,
  source,
  tryAgainNow,
} from './platform.ts';

export function forwardingTests() {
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

    await expect.poll(() => app.mails).toHaveLength(1);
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
    expect(new Webhook(webhookKey.toString('base64')).verify(body, headers)).toMatchObject(lead);
    expect(headers['webhook-id']).toBe(lead.id);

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
    await expect.poll(() => app.mails).toHaveLength(1);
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
    await expect.poll(() => desk.read()).not.toContain('could not be forwarded');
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
    await expect.poll(() => [app.hubspot.requests.length, app.mails.length]).toEqual([2, 2]);
    expect(app.mails[0]?.headers['message-id']).not.toBe(app.mails[1]?.headers['message-id']);
    expect(app.webhook.requests).toHaveLength(1);
  });

  test('a webhook that is gone is left alone, and "Forward again" has an id of its own', async () => {
    app.webhook.answer.status = 410;
    const lead = newLead();
    await post(lead);
    await forwarded();
    expect(await desk.read(`/leads/${lead.id}`)).toMatch(/will not be tried again.*answered 410/);

    await desk.post(`/leads/${lead.id}/forward`, { channel: 'webhook' });
    await expect.poll(() => app.webhook.requests).toHaveLength(2);
    const [, { headers, body }] = app.webhook.requests;
    expect(headers['webhook-id']).not.toBe(lead.id);
    expect(new Webhook(webhookKey.toString('base64')).verify(body, headers)).toMatchObject(lead);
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

    await expect.poll(() => app.mails).toHaveLength(1);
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
    await expect.poll(() => [app.webhook.requests.length, app.mails.length]).toEqual([1, 1]);
  });
}
