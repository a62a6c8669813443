import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readBuildSettings } from '#publisher/settings.ts';
import { privacyPractices } from '#publisher/site/privacy-practices.ts';
import { restoreLeads, writeBackup } from '#server/node/backup.ts';
import { databaseFile } from '#server/node/data-files.ts';
import { openDataFolder } from '#server/node/data-folder.ts';
import { moveToBin, tidyInbox } from '#server/store/bin.ts';
import { sql } from '#server/store/database.ts';
import { eraseLead, eraseSender } from '#server/store/erasure.ts';
import { withIds } from '#server/store/find.ts';
import { forwardsOf } from '#server/store/forwards.ts';
import { addLead, setStatus } from '#server/store/leads.ts';
import { newLead, scratchFolder } from './server-fixtures.ts';
import { english, french, german } from './support/messages.ts';

const day = 86_400_000;
let log: string[];

beforeEach(() => {
  log = [];
  vi.spyOn(console, 'warn').mockImplementation((line) => void log.push(line));
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-01-01') });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const setClock = (days: number) => vi.setSystemTime(Date.now() + days * day);

async function openInbox() {
  const dataDir = scratchFolder();
  const store = await openDataFolder(dataDir);
  onTestFinished(store.database.close);
  return {
    ...store,
    async post(changes = {}) {
      const lead = newLead(changes);
      await addLead(store.database, lead, ['webhook']);
      return lead;
    },
    /** Each lead's id, and why it is in the bin. */
    async places() {
      const rows = await store.database.run<{ id; bin }>(sql`SELECT id, bin FROM leads`);
      return new Map<string, string | null>(rows.map(({ id, bin }) => [id, bin]));
    },
    restore: (name: string) => restoreLeads(dataDir, join(dataDir, name)),
    /** Gives a way to copy it over the inbox by hand. */
    async backUp(name: string) {
      await writeBackup(store, join(dataDir, name));
      return () => fs.copyFileSync(join(dataDir, name), databaseFile(dataDir));
    },
  };
}

async function runFor(days: number, inbox, retentionDays?: number) {
  for (let passed = 0; passed < days; passed += 1) {
    setClock(1);
    await tidyInbox(inbox, retentionDays);
  }
}

test.each([
  ['a mistyped setting', 7, 0],
  ['a clock three years ahead', 730, 1095],
])('after %s is put right, leads return from the bin as they were', async (_, days, jump) => {
  const inbox = await openInbox();
  const [handled, waiting] = [await inbox.post(), await inbox.post()];
  await setStatus(inbox.database, withIds(handled.id), 'handled', []);
  await runFor(8, inbox, 730);
  const dueAt = async () => (await forwardsOf(inbox.database, waiting.id))[0].dueAt;

  setClock(jump);
  await tidyInbox(inbox, days);
  await runFor(29, inbox, days);
  expect([...(await inbox.places()).values()]).toEqual(['expired', 'expired']);
  expect(await dueAt()).toBeNull();

  setClock(-jump);
  await tidyInbox(inbox, 730);
  expect(await inbox.database.run(sql`SELECT status, bin FROM leads ORDER BY number`)).toEqual([
    { status: 'handled', bin: null },
    { status: 'new', bin: null },
  ]);
  expect(await dueAt()).toBe(Date.now());
  expect(log).toEqual([
    expect.stringContaining(`Moved 2 leads to the bin, as LEAD_RETENTION_DAYS is ${days}`),
    expect.stringContaining('Took 2 leads out of the bin'),
  ]);
});

test('a lead that came while the clock was far behind counts its days from its writing', async () => {
  const inbox = await openInbox();
  const submittedAt = new Date().toISOString();
  setClock(-5000);
  await inbox.post({ submittedAt });
  await inbox.post({ submittedAt: '2099-01-01T00:00:00Z' });
  setClock(5000);
  await runFor(7, inbox, 7);
  expect([...(await inbox.places()).values()]).toEqual([null, 'expired']);
  await runFor(1, inbox, 7);
  expect([...(await inbox.places()).values()]).toEqual(['expired', 'expired']);
});

test('a lead is deleted after 30 days in the bin, and a backup brings it back', async () => {
  const inbox = await openInbox();
  const { id } = await inbox.post();
  await runFor(8, inbox, 7);
  const restore = await inbox.backUp('backup.db');
  await runFor(29, inbox, 7);
  expect((await inbox.places()).size).toBe(1);
  await runFor(1, inbox, 7);
  expect((await inbox.places()).size).toBe(0);
  expect(log.at(-1)).toBe('Deleted 1 lead after 30 days in the bin.');

  restore();
  await tidyInbox(inbox, 7);
  await tidyInbox(inbox, 730);
  expect(await inbox.places()).toEqual(new Map([[id, null]]));
});

test('an erasure reaches a sender’s lead that only a backup holds, and spares a later one', async () => {
  const inbox = await openInbox();
  const { email } = await inbox.post();
  const restoreEarlier = await inbox.backUp('earlier.db');
  await runFor(32, inbox, 1);
  expect(await eraseSender(inbox, email)).toBe(0);
  const later = await inbox.post({ email });
  const restoreLater = await inbox.backUp('later.db');

  restoreEarlier();
  expect((await inbox.places()).size).toBe(0);
  restoreLater();
  expect([...(await inbox.places()).keys()]).toEqual([later.id]);
});

test('the privacy policy counts the days in the bin, in each language', () => {
  const settings = readBuildSettings({ LEAD_RETENTION_DAYS: '730' });
  for (const messages of [english, french, german]) {
    const [, forms] = privacyPractices(messages, { settings, content: { firm: { name: 'Firm' } } });
    expect(forms.text).toMatch(/ 760 (days|jours|Tagen)/);
  }
});

const senders = [
  ['mira@example.org', 'Mira <MIRA@example.org>'],
  ['info@xn--bcher-kva.example', 'info@bücher.example'],
  ['other@example.org', 'other@example.org'],
];

const step = (
  name: string,
  weight: number,
  values: fc.Arbitrary<number | undefined> = fc.nat(50),
) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), values),
});

const steps = fc.array(
  fc.oneof(
    step('post', 5),
    step('run', 3, fc.constantFrom(2, 8, 22, 28)),
    step('retention', 3, fc.constantFrom(undefined, 1, 7, 730)),
    step('jump', 2, fc.constantFrom(-1095, -31, -3, 3, 31, 1095)),
    step('backup', 2),
    step('restore', 2),
    step('copy over', 2),
    step('erase sender', 3),
    ...['discard', 'retry', 'erase lead'].map((name) => step(name, 1)),
  ),
  { minLength: 25, maxLength: 30 },
);

test('a lead leaves only by erasure or after 30 days in the bin, and no erasure is undone', async () => {
  const seen = { deleted: 0, returned: 0, erasedAgain: 0 };

  async function play(plan: [string, number | undefined][]) {
    const inbox = await openInbox();
    const posted = [];
    const erased = new Set<string>();
    const backups = [];
    const retries = [];
    let retentionDays: number | undefined = 7;
    /** The leads that must be there, each with the true days that it has spent in the bin. */
    let held = new Map<string, number | undefined>();

    async function check(daysPassed = 0) {
      await tidyInbox(inbox, retentionDays);
      const places = await inbox.places();
      for (const [id, before] of held) {
        const inBin = before === undefined ? undefined : before + daysPassed;
        if (erased.has(id)) {
          held.delete(id);
        } else if (!places.has(id)) {
          expect(inBin).toBe(30);
          seen.deleted += 1;
          held.delete(id);
        } else if (places.get(id)) {
          expect(inBin ?? 0).toBeLessThan(30);
          held.set(id, inBin ?? 0);
        } else {
          if (inBin !== undefined) seen.returned += 1;
          held.set(id, undefined);
        }
      }
      expect(new Set(places.keys())).toEqual(new Set(held.keys()));
    }

    await check();
    for (const [name, value] of plan) {
      const pick = (list) => list[value % list.length];
      const lead = pick(posted);
      const backup = pick(backups);
      if (name === 'post') {
        posted.push(await inbox.post({ email: pick(senders)[0] }));
        held.set(posted.at(-1).id, undefined);
      } else if (name === 'run') {
        for (let days = 0; days < value; days += 2) {
          setClock(2);
          await check(2);
        }
      } else if (name === 'retention') retentionDays = value;
      else if (name === 'jump') setClock(value);
      else if (name === 'backup') {
        const restore = await inbox.backUp(`${backups.length}.db`);
        backups.push({ restore, held: new Map(held), at: Date.now() });
      } else if (name === 'restore' && backup) {
        await inbox.restore(`${backups.indexOf(backup)}.db`);
        for (const [id, days] of backup.held) {
          if (erased.has(id)) seen.erasedAgain += 1;
          else if (!held.has(id)) held.set(id, days && 0);
        }
      } else if (name === 'copy over' && backup) {
        backup.restore();
        held = new Map(backup.held);
        seen.erasedAgain += [...held.keys()].filter((id) => erased.has(id)).length;
        // A fresh backup has gone on ageing, as if the server had been stopped meanwhile.
        const age = (Date.now() - backup.at) / day;
        await check(age > 0 && age <= 2 ? age : 0);
      } else if (name === 'discard' && lead) await moveToBin(inbox.database, withIds(lead.id));
      else if (name === 'retry' && retries.length > 0) await inbox.post(pick(retries));
      else if (name === 'erase lead' && held.has(lead?.id)) {
        await eraseLead(inbox, lead.id);
        erased.add(lead.id);
        retries.push(lead);
      } else if (name === 'erase sender') {
        const [sent, typed] = pick(senders);
        await eraseSender(inbox, typed);
        for (const { id, email } of posted) if (email === sent) erased.add(id);
      }
      await check();
    }
  }

  await fc.assert(fc.asyncProperty(steps, play), { seed: 20, numRuns: 20, endOnFailure: true });
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(3);
});
