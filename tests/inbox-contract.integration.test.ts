// What the app promises, held against Node with SQLite and against the Worker with D1.
// The parts are run from this one file, so that each platform starts only once.
import { describe, expect, onTestFinished, test } from 'vitest';
import { sql } from '#server/store/database.ts';
import { forwardsOf, makeAllDue } from '#server/store/forwards.ts';
import { addLead, importLines } from '#server/store/leads.ts';
import { builtFileTests } from './inbox-contract/built-files.ts';
import { deskAccessTests } from './inbox-contract/desk-access.ts';
import { deskLeadTests } from './inbox-contract/desk-leads.ts';
import { deskWorkTests } from './inbox-contract/desk-work.ts';
import { floodTests } from './inbox-contract/flood.ts';
import { forwardingTests } from './inbox-contract/forwarding.ts';
import { inboxTests } from './inbox-contract/inbox.ts';
import { app, desk, runOn, stored } from './inbox-contract/platform.ts';
import { upgradeTests } from './inbox-contract/upgrade.ts';
import { ask, newLead, postLead, scratchFolder, writeSite } from './server-fixtures.ts';
import { hasWorkerd, startWorker } from './support/worker.ts';

function contract(name: 'Node' | 'Cloudflare') {
  runOn(name);

  describe('the built files', builtFileTests);
  describe('the inbox', inboxTests);
  describe('forwarding', forwardingTests);
  describe('the desk’s door', deskAccessTests);
  describe('the desk’s leads', deskLeadTests);
  describe('the desk’s work', () => deskWorkTests(name));

  describe('a flood', () => floodTests(name));
  describe('an older inbox', () => upgradeTests(name));

  if (name === 'Node') return;

  test('the limits count a visitor without storing their address', async () => {
    await postLead(app.url, newLead(), app.from('203.0.113.77'));
    const counted = JSON.stringify(await app.database.run(sql`SELECT key FROM attempts`));
    expect(counted).toContain('flood ');
    expect(counted).not.toContain('203.0.113');
  });

  test('the schedule bins what has expired, and erases what a restored database brings back', async () => {
    const aged = (days: number) => ({
      ...newLead({ email: 'aged@example.org' }),
      receivedAt: new Date(Date.now() - days * 86_400_000).toISOString(),
    });
    const [expired, kept, erased] = [aged(31), aged(29), aged(1)];
    await importLines(
      app.database,
      [expired, kept, erased].map((lead) => JSON.stringify(lead)),
    );
    await desk.post(`/leads/${erased.id}/erase?only`);
    await app.database.run(sql`DELETE FROM erased`);
    await addLead(app.database, newLead({ id: erased.id, email: 'erased@example.org' }), [
      'webhook',
    ]);
    await app.runSchedule();
    expect(await desk.read()).toContain('1 lead expired and went to the bin');
    expect(await desk.read(`/leads/${expired.id}`)).toContain('deleted in 30 days');
    expect(await stored()).toEqual([expired, kept]);
    expect(app.webhook.requests).toEqual([]);

    await app.database.run(sql`UPDATE uptime SET total = total + ${30 * 86_400_000}`);
    await app.database.run(sql`UPDATE attempts SET until = 0`);
    await app.runSchedule();
    expect(await stored()).toEqual([kept]);
    expect(await app.database.run(sql`SELECT * FROM attempts`)).toEqual([]);
  });
}

describe('on Node', () => contract('Node'));
describe.skipIf(!hasWorkerd)('on Cloudflare @all', () => contract('Cloudflare'));

describe.skipIf(!hasWorkerd)('a Worker @all', () => {
  test('with a wrong setting still stores leads, and keeps the desk shut', async () => {
    const worker = await startWorker(writeSite(scratchFolder()), { DESK_PASSWORD: 'short' });
    onTestFinished(worker.close);
    expect((await postLead(worker.url, newLead())).status).toBe(200);
    expect(await ask(worker.url, '/desk')).toMatchObject({
      status: 503,
      text: expect.stringContaining('A setting is wrong'),
    });
  });

  test('that may not write to one recipient names them, and writes to the others once', async () => {
    const worker = await startWorker(
      writeSite(scratchFolder()),
      {
        NOTIFY_EMAIL: 'unverified@example.com, owner@example.com',
        NOTIFY_FROM: 'site@example.com',
      },
      { allowed_destination_addresses: ['owner@example.com'] },
    );
    onTestFinished(worker.close);
    const lead = newLead();
    await postLead(worker.url, lead);
    async function tryAgain() {
      await makeAllDue(worker.database);
      await worker.runSchedule();
      return (await forwardsOf(worker.database, lead.id))[0];
    }

    await expect.poll(async () => (await tryAgain()).attempts).toBeGreaterThan(2);
    expect((await tryAgain()).error).toMatch(/^Not sent to unverified@example.com: /);
    expect(worker.mails).toHaveLength(1);
  });
});
