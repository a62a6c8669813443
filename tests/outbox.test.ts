import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Lead } from '#domain/lead.ts';
import { outcomeOf } from '#outbox/contents.ts';
import type { Delivery } from '#outbox/delivery.ts';
import { deviceTables } from '#outbox/device-store.ts';
import type { Entry, Receipt } from '#outbox/entry.ts';
import { createOutbox, type Table } from '#outbox/outbox.ts';
import { isWorthRetrying, timeUntilDue } from '#outbox/retries.ts';

const start = Date.parse('2025-10-30T16:00:00Z');
const hour = 3_600_000;
const accepted: Delivery = { result: 'accepted' };
const busy: Delivery = { result: 'later' };
const unanswered: Delivery = { result: 'later', mayHaveArrived: true };

function memoryTable<Row>(): Table<Row> {
  const rows = new Map<string, Row>();
  return {
    read: async () => structuredClone([...rows.values()]),
    write: async (key, row) => {
      if (row) rows.set(key, row);
      else rows.delete(key);
    },
  };
}

/** One device, on which each `tab()` is another sender. */
function device({ dropsRepeats = true } = {}) {
  const world = { now: start, isOnline: true, answer: accepted as Delivery | Promise<Delivery> };
  const posted: Lead[] = [];
  let lock = Promise.resolve();
  const store = {
    entries: memoryTable<Entry>(),
    receipts: memoryTable<Receipt>(),
    withLock: (work: () => Promise<void>) => (lock = lock.then(work)),
  };
  async function send(lead: Lead) {
    if (!world.isOnline) return unanswered;
    posted.push(lead);
    return world.answer;
  }
  const tab = () =>
    createOutbox({
      store,
      destination: { send, dropsRepeats, isInReach: () => world.isOnline },
      clock: { now: () => world.now },
    });
  const outbox = tab();

  const entry = (id: string, changes: Partial<Lead> = {}, replaces?: string): Entry => ({
    version: 1,
    status: 'waiting',
    failures: 0,
    retryAt: 0,
    replaces,
    lead: {
      id,
      kind: 'contact',
      firstName: 'Test',
      lastName: 'Visitor',
      companyName: 'Example AG',
      email: 'visitor@example.com',
      message: 'Hello',
      page: '/',
      submittedAt: new Date(world.now).toISOString(),
      ...changes,
    },
  });
  return {
    world,
    store,
    outbox,
    tab,
    entry,
    ids: () => posted.map(({ id }) => id),
    status: async ({ lead }: Entry) => outcomeOf(await outbox.read(), lead)?.status,
    waits: async () => (await outbox.read()).entries.map((left) => timeUntilDue(left, world.now)),
  };
}

test('a lead is stored before it is sent, and leaves a receipt without its words', async () => {
  const { world, store, outbox, entry, ids, status } = device();
  let answer!: (delivery: Delivery) => void;
  world.answer = new Promise((resolve) => (answer = resolve));
  const first = entry('a');
  const submitting = outbox.submit(first);
  await expect.poll(ids).toEqual(['a']);
  expect(await store.entries.read()).toEqual([first]);

  answer(accepted);
  await submitting;
  expect(await status(first)).toBe('sent');
  expect(await store.entries.read()).toEqual([]);
  expect(JSON.stringify(await store.receipts.read())).not.toMatch(/Hello|visitor|Example/i);
});

describe('retries', () => {
  test('double from 2 s to 5 minutes, heed Retry-After, and never come early', async () => {
    const { world, outbox, entry, ids, waits } = device();
    world.answer = busy;
    await outbox.submit(entry('a'));
    for (const [index, seconds] of [2, 4, 8, 90, 32, 64, 128, 256, 300, 300].entries()) {
      expect(await waits()).toEqual([seconds * 1000]);
      world.now += seconds * 1000 - 1;
      await outbox.sendStored();
      expect(ids()).toHaveLength(index + 1);
      world.answer = index === 2 ? { result: 'later', retryAfter: 90_000 } : busy;
      world.now += 1;
      await outbox.sendStored();
    }
  });

  test('do not count time without a signal', async () => {
    const { world, outbox, entry, store } = device({ dropsRepeats: false });
    world.isOnline = false;
    const first = entry('a');
    await outbox.submit(first);
    for (let round = 0; round < 9; round++) await outbox.sendStored();
    expect(await store.entries.read()).toEqual([first]);
  });

  test.each([60_000, hour, 400 * 24 * hour])('outlast a clock set back %i ms', async (shift) => {
    const { world, outbox, entry, status, waits } = device();
    world.answer = busy;
    const first = entry('a');
    await outbox.submit(first);
    world.now -= shift;
    await outbox.sendStored();
    expect(await waits()).toEqual([4000]);
    world.answer = accepted;
    world.now += 4000;
    await outbox.sendStored();
    expect(await status(first)).toBe('sent');
  });

  test('come for an earlier release’s entry whose time is far ahead', () => {
    expect(timeUntilDue({ ...device().entry('a'), retryAt: start + hour }, start)).toBe(0);
  });

  test.each<[Delivery, string, number]>([
    [{ result: 'undeliverable' }, 'failed', 2],
    [{ result: 'refused', field: 'email' }, 'failed', 1],
    [{ result: 'undeliverable', mayHaveArrived: true }, 'unconfirmed', 2],
  ])('after %j it is %s, and a new visit makes %i attempts in all', async (answer, said, count) => {
    const { world, outbox, entry, ids, status, waits } = device();
    world.answer = answer;
    const first = entry('a');
    await outbox.submit(first);
    expect(await status(first)).toBe(said);
    expect(await waits()).toEqual([Infinity]);
    await outbox.sendStored(isWorthRetrying);
    expect(ids()).toHaveLength(count);
  });

  test('with no answer go on for as long as it takes, where repeats are dropped', async () => {
    const { world, outbox, entry, ids, status } = device();
    world.answer = unanswered;
    const first = entry('a');
    await outbox.submit(first);
    for (let visit = 0; visit < 9; visit++) await outbox.sendStored(isWorthRetrying);
    expect(ids()).toHaveLength(10);
    expect(await status(first)).toBe('queued');
  });

  test('with no answer are five in a day where repeats are kept, whatever the visits', async () => {
    const { world, outbox, entry, ids, status, waits } = device({ dropsRepeats: false });
    world.answer = unanswered;
    const first = entry('a');
    await outbox.submit(first);
    for (const [index, pause] of [2000, 60_000, hour, 24 * hour, Infinity].entries()) {
      for (let visit = 0; visit < 3; visit++) await outbox.sendStored(isWorthRetrying);
      expect(ids()).toHaveLength(index + 1);
      expect(await waits()).toEqual([pause]);
      expect(await status(first)).toBe(index < 2 ? 'queued' : 'unconfirmed');
      world.now += Math.min(pause, 999 * hour);
      await outbox.sendStored();
    }
    expect(ids()).toHaveLength(5);
  });

  test('outlast an outage in which the visitor presses Send again and again', async () => {
    const { world, outbox, entry, status } = device({ dropsRepeats: false });
    world.answer = unanswered;
    const first = entry('a');
    for (let press = 0; press < 9; press++) await outbox.submit(first);
    world.answer = accepted;
    world.now += hour;
    await outbox.sendStored();
    expect(await status(first)).toBe('sent');
  });

  test('go on for an earlier release’s entry that had three unanswered attempts', async () => {
    const { store, outbox, entry, status } = device({ dropsRepeats: false });
    const first: Entry = { ...entry('a'), status: 'undeliverable', failures: 2, unconfirmed: 3 };
    await store.entries.write('a', first);
    await outbox.sendStored(isWorthRetrying);
    expect(await status(first)).toBe('sent');
  });
});

describe('one message is one lead', () => {
  test('when three senders start at once', async () => {
    const { store, tab, entry, ids } = device();
    await store.entries.write('a', entry('a'));
    await Promise.all([tab().sendStored(), tab().sendStored(), tab().submit(entry('a'))]);
    expect(ids()).toEqual(['a']);
    expect(await store.entries.read()).toEqual([]);
  });

  test('when a restored tab submits it weeks after another sender delivered it', async () => {
    const { world, store, tab, entry, ids, status } = device();
    const first = entry('a');
    await store.entries.write('a', first);
    await tab().sendStored();
    expect(await store.receipts.read()).toMatchObject([{ isAnnounced: false }]);
    world.now += 500 * hour;
    await tab().submit(first);
    expect(ids()).toEqual(['a']);
    expect(await status(first)).toBe('sent');
  });

  test('when it is typed again on another page, until a day has passed', async () => {
    const { world, outbox, entry, ids } = device();
    await outbox.submit(entry('a'));
    world.now += 23 * hour;
    await outbox.submit(entry('b', { page: '/fr/', language: 'fr' }));
    await outbox.submit(entry('other result', { assessment: { source: 'self' } }));
    world.now += hour;
    await outbox.submit(entry('reminder'));
    expect(ids()).toEqual(['a', 'other result', 'reminder']);
  });

  test('when it is typed again while its first copy may have arrived', async () => {
    const { world, outbox, entry, ids, status } = device();
    world.answer = unanswered;
    await outbox.submit(entry('b'));
    world.answer = accepted;
    world.now += 1000;
    const again = entry('a');
    await outbox.submit(again);
    expect(ids()).toEqual(['b', 'b']);
    expect(await status(again)).toBe('sent');
  });
});

describe('an edit', () => {
  const other = { firstName: 'Second', lastName: 'Person', email: 'second@example.com' };

  test.each<[Partial<Lead>, string[]]>([
    [{ email: 'corrected@example.com', companyName: 'Example SA', message: 'Hi' }, ['b']],
    [{ lastName: 'Visiteur' }, ['b']],
    [{ ...other, companyName: 'Other AG', message: 'Hi' }, ['a', 'b']],
    [other, ['a', 'b']],
    [{ firstName: 'Second', message: 'From the same mailbox' }, ['a', 'b']],
  ])('replaces only its own sender’s lead: %j sends %j', async (changes, sent) => {
    const { world, outbox, entry, ids } = device();
    world.isOnline = false;
    await outbox.submit(entry('a'));
    await outbox.submit(entry('b', changes, 'a'));
    world.isOnline = true;
    await outbox.sendStored();
    expect(ids()).toEqual(sent);
  });

  test('replaces every version that waits, even if it goes back to the first words', async () => {
    const { store, outbox, entry, ids } = device();
    const versions = [entry('a'), entry('b', { message: 'Hi' }, 'a'), entry('c', {}, 'b')];
    for (const version of versions) await store.entries.write(version.lead.id, version);
    await outbox.sendStored();
    expect(ids()).toEqual(['c']);
    expect(await store.entries.read()).toEqual([]);
  });

  test.each([accepted, busy])('follows a version in flight that ends as %j', async (ending) => {
    const { world, store, outbox, tab, entry, ids, status } = device();
    let answer!: (delivery: Delivery) => void;
    world.answer = new Promise((resolve) => (answer = resolve));
    const first = entry('a');
    void outbox.submit(first);
    await expect.poll(ids).toEqual(['a']);
    world.answer = accepted;
    const editing = tab().submit(entry('b', { message: 'Hi' }, 'a'));
    answer(ending);
    await editing;
    expect(ids()).toEqual(['a', 'b']);
    expect(await status(first)).toBe(ending === accepted ? 'sent' : undefined);
    expect(await store.entries.read()).toEqual([]);
  });
});

test('a lead discarded during an attempt is neither promised nor called sent', async () => {
  const { world, outbox, tab, entry, status } = device();
  world.answer = busy;
  const first = entry('a');
  await outbox.submit(first);
  await Promise.all([tab().sendStored(isWorthRetrying), outbox.discard('a')]);
  expect(await status(first)).toBeUndefined();
});

test('a silent device is waited for once, and still holds what it was last known to', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let isLate = false;
  const database = () => new Promise<never>((resolve) => isLate || resolve(undefined as never));
  const { entries } = deviceTables({ name: '', entries: database, receipts: database });
  const first = device().entry('a');
  await entries.write('a', first);
  isLate = true;
  for (const wait of [3000, 100]) {
    const asked = Date.now();
    const reading = entries.read();
    await vi.runAllTimersAsync();
    expect(await reading).toEqual([first]);
    expect(Date.now() - asked).toBe(wait);
  }
});
