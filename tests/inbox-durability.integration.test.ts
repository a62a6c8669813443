import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Lead } from '#domain/lead.ts';
import { readServerSettings } from '#domain/settings.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { sql } from '#server/store/database.ts';
import { forwardsOf } from '#server/store/forwards.ts';
import { addLead } from '#server/store/leads.ts';
import {
  newLead,
  postLead,
  scratchFolder,
  serveFromCli,
  serveSite,
  storedIds,
  writeSite,
} from './server-fixtures.ts';
import { startEndpoint, startMailServer } from './support/receivers.ts';

const total = 1000;
const kills = 4;

test('1,000 leads outlast kills and outages: each is stored once and forwarded', async ({
  signal,
}) => {
  const [mail, webhook] = await Promise.all([startMailServer(), startEndpoint()]);
  onTestFinished(() => mail.close().then(webhook.close));
  const folder = scratchFolder();
  const settings = {
    PORT: '0',
    OUT_DIR: writeSite(join(folder, 'dist')),
    DATA_DIR: join(folder, 'data'),
    TRUST_PROXY: 'true',
    NOTIFY_EMAIL: 'owner@example.com',
    SMTP_URL: mail.url,
    FORWARD_WEBHOOK_URL: webhook.url,
  };
  let server = await serveFromCli(folder, settings);
  const leads = Array.from({ length: total }, () => newLead());
  const unsent = [...leads];
  let acknowledged = 0;
  let brokenPosts = 0;
  let restarted: Promise<unknown> | undefined;

  const isDelivered = (lead: Lead) =>
    postLead(server.url, lead, { 'X-Forwarded-For': `192.0.2.${leads.indexOf(lead) % 250}` })
      .then(async (response) => (await response.text()).includes('"id"'))
      .catch(() => false);

  // Only a lead that got no answer is sent again, so one acknowledged too early would be missing.
  const clients = Array.from({ length: 20 }, async () => {
    for (let lead = unsent.pop(); lead; lead = unsent.pop()) {
      while (!(await isDelivered(lead))) {
        brokenPosts += 1;
        signal.throwIfAborted();
        await Promise.all([restarted, sleep(10)]);
      }
      acknowledged += 1;
    }
  });

  async function killNowAndThen() {
    for (let kill = 1; kill <= kills; kill += 1) {
      mail.isDown = kill % 2 === 1;
      webhook.isDown = kill % 2 === 0;
      while (acknowledged < (kill * total) / (kills + 1)) await sleep(5, undefined, { signal });
      restarted = server
        .stop('SIGKILL')
        .then(async () => (server = await serveFromCli(folder, settings)));
      await restarted;
    }
  }
  await Promise.all([...clients, killNowAndThen()]);
  await server.stop('SIGKILL');

  // An hour later, so that the last summary need not be waited for.
  mail.isDown = webhook.isDown = false;
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  await serveSite({ ...readServerSettings(settings), root: settings.OUT_DIR });

  const ids = leads.map(({ id }) => id).sort();
  const idsIn = (text: string) => text.match(/(?<=^Id: ).*/gm) ?? [];
  const hooked = () => new Set(webhook.requests.map(({ headers }) => headers['webhook-id']));
  const mailed = () => new Set(mail.mails.flatMap(({ text }) => idsIn(text)));
  await expect
    .poll(() => [hooked().size, mailed().size], { timeout: 30_000 })
    .toEqual([total, total]);

  expect(brokenPosts).toBeGreaterThanOrEqual(kills * 10);
  expect((await storedIds(settings.DATA_DIR)).sort()).toEqual(ids);
  expect([hooked(), mailed()]).toEqual([new Set(ids), new Set(ids)]);
  for (const { headers, body } of webhook.requests)
    expect(JSON.parse(body).id).toBe(headers['webhook-id']);
  // However often an email was repeated, each lead has had one Message-ID.
  const emails = new Map(
    mail.mails.map(({ headers, text }) => [headers['message-id'], idsIn(text)]),
  );
  expect([...emails.values()].flat().sort()).toEqual(ids);
  expect(emails.size).toBeLessThan(15);
  expect(new Set(mail.recipients)).toEqual(new Set(['owner@example.com']));
});

async function serveWithWebhook() {
  const webhook = await startEndpoint();
  onTestFinished(webhook.close);
  return { ...(await serveSite({ webhook: { url: webhook.url } })), requests: webhook.requests };
}

test('two servers on one folder forward each lead once, and one takes over from the other', async () => {
  const { requests, ...first } = await serveWithWebhook();
  const { root, dataDir, webhook } = first;
  const second = await serveFromCli(scratchFolder(), {
    OUT_DIR: root,
    DATA_DIR: dataDir,
    FORWARD_WEBHOOK_URL: webhook.url,
  });
  const leads = Array.from({ length: 41 }, () => newLead());
  const [last, ...others] = leads;
  await Promise.all(others.map((lead, place) => postLead([first, second][place % 2].url, lead)));
  await expect.poll(() => requests.length).toBeGreaterThanOrEqual(others.length);
  await first.close();
  await postLead(second.url, last);

  const sent = () => requests.map(({ body }) => JSON.parse(body).id as string);
  await expect.poll(sent).toContain(last.id);
  expect(sent().sort()).toEqual(leads.map(({ id }) => id).sort());
});

const fullDisk = sql`
  CREATE TRIGGER full BEFORE UPDATE ON forwards BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END`;

test('a start on a full disk serves the pages', async () => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const { dataDir, webhook, close } = await serveWithWebhook();
  await close();
  const database = openSqlite(databaseFile(dataDir));
  await addLead(database, newLead(), ['webhook']);
  await database.run(fullDisk);

  const { url } = await serveSite({ dataDir, webhook });
  await expect.poll(() => log.mock.calls.join()).toContain('disk is full');
  expect((await fetch(`${url}/about`)).status).toBe(200);
});

test('a forward that cannot be recorded is not repeated, and is recorded later', async () => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const { url, dataDir, requests } = await serveWithWebhook();
  const database = openSqlite(databaseFile(dataDir));
  await database.run(fullDisk);
  const lead = newLead();
  await postLead(url, lead);
  await expect.poll(() => log.mock.calls).toHaveLength(1);
  // Each post starts forwarding again.
  for (let again = 0; again < 5; again += 1) await postLead(url, lead);

  await database.run(sql`DROP TRIGGER full`);
  await expect.poll(() => forwardsOf(database, lead.id)).toMatchObject([{ dueAt: null }]);
  expect(requests).toHaveLength(1);
  expect(log.mock.calls).toEqual([[expect.stringContaining('keeps trying: disk is full')]]);
});
