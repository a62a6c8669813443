// What the app promises, held against Node with SQLite and against the Worker with D1.
// The parts are run from this one file, so that each platform starts only once.
import { describe, expect, onTestFinished, test } from 'vitest';
import { sql } from '#server/store/database.ts';
import { addLead, importLines } from '#server/store/leads.ts';
import { builtFileTests } from './inbox-contract/built-files.ts';
import { deskAccessTests } from './inbox-contract/desk-access.ts';
import { deskLeadTests } from './inbox-contract/desk-leads.ts';
import { forwardingTests } from './inbox-contract/forwarding.ts';
import { inboxTests } from './inbox-contract/inbox.ts';
import { app, runOn, stored } from './inbox-contract/platform.ts';
import { ask, newLead, postLead, scratchFolder, writeSite } from './server-fixtures.ts';
import { startWorker } from './support/worker.ts';

describe.each(['Node', 'Cloudflare'] as const)('on %s', (name) => {
  runOn(name);

  describe('the built files', builtFileTests);
  describe('the inbox', inboxTests);
  describe('forwarding', forwardingTests);
  describe('the desk’s door', deskAccessTests);
  describe('the desk’s leads', deskLeadTests);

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
