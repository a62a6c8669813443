// A lead that cannot be sent now arrives later, once.
import type { BrowserContext, Page } from '@playwright/test';
import { faults, type Fault, type Host } from './support/host.ts';
import {
  field,
  gate,
  lostAnswer,
  outbox,
  said,
  send,
  sendersDone,
  sendLead,
  stopTimers,
  toInbox,
} from './support/leads.ts';
import { expect, installed, openContact, test, visitor } from './support/test.ts';

const posts = (host: Host) => host.requests.filter((line) => toInbox.test(line)).length;

/** A blank tab, from which to raise events in the service worker. */
async function controlSync(context: BrowserContext) {
  const session = await context.newCDPSession(await context.newPage());
  const registered = new Promise<string>((resolve) => {
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    });
  });
  await session.send('ServiceWorker.enable');
  return { session, registrationId: await registered };
}

/** As in Firefox and Safari. */
const withoutSync = (context: BrowserContext) =>
  context.addInitScript('delete window.ServiceWorkerRegistration?.prototype.sync');

async function expectArrivedOnce(page: Page, host: Host) {
  await expect.poll(() => outbox(page)).toEqual([]);
  expect(await host.leads()).toMatchObject([{ ...visitor, message: 'Hello' }]);
}

test('a lead written offline arrives at the next visit', async ({ page, context, visit, host }) => {
  await withoutSync(context);
  await visit('/');
  await installed(page);
  await context.setOffline(true);
  const dialog = await sendLead(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  await page.keyboard.press('Escape');
  await expect(page.getByText(said.waiting)).toBeVisible();
  await page.close();
  await context.setOffline(false);
  expect(await host.leads()).toEqual([]);

  const next = await context.newPage();
  await visit('/about', next);
  await expect(next.getByText(said.sentLater)).toBeVisible();
  await expectArrivedOnce(next, host);
  expect(posts(host)).toBe(1);
});

test('two tabs and the service worker post once on reconnecting @whole-browser', async ({
  page,
  context,
  visit,
  host,
}) => {
  const other = await context.newPage();
  await visit('/');
  await installed(page);
  await visit('/about', other);
  await context.setOffline(true);
  const dialog = await sendLead(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);

  const answer = gate();
  host.fail(toInbox, faults.until(answer.opened));
  await context.setOffline(false);
  const contenders = () =>
    page.evaluate(async () => {
      const { held = [], pending = [] } = await navigator.locks.query();
      return new Set([...held, ...pending].map(({ clientId }) => clientId)).size;
    });
  await expect.poll(contenders).toBe(3);
  answer.open();

  await expect(page.getByText(said.sentLater)).toBeVisible();
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await expect(field(dialog, 'Message')).toHaveValue('');
  await sendersDone(page);
  await expectArrivedOnce(other, host);
  expect(posts(host)).toBe(1);
});

test('Background Sync delivers with the site closed, and the site then says so @whole-browser', async ({
  page,
  context,
  visit,
  host,
}) => {
  await visit('/');
  await installed(page);
  const { session, registrationId } = await controlSync(context);
  const mend = host.fail(toInbox, faults.drop());
  const dialog = await sendLead(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  const tags = await page.evaluate<string[]>(
    'navigator.serviceWorker.ready.then(({ sync }) => sync.getTags())',
  );
  expect(tags).toHaveLength(1);
  await page.goto('about:blank');
  mend();

  // The browser's own next turn is minutes away.
  const turn = { origin: host.url, registrationId, tag: tags.join(), lastChance: false };
  await expect(async () => {
    await session.send('ServiceWorker.dispatchSyncEvent', turn);
    expect(await host.leads()).toMatchObject([visitor]);
  }).toPass({ timeout: 30_000 });

  const next = await context.newPage();
  await visit('/about', next);
  await expect(next.getByText(said.sentLater)).toBeVisible();
  await visit('/');
  await expect(page.getByText(said.sentLater)).toBeVisible();
  await expect(field(await openContact(page), 'Message')).toHaveValue('');
  await expectArrivedOnce(page, host);
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  const troubles: [string, Fault, string][] = [
    ['a lost answer', lostAnswer, said.queued],
    ['a 200 with a page', faults.fallbackPage(), said.failed],
  ];
  for (const [name, fault, notice] of troubles) {
    test(`after ${name}, the next visit delivers it once`, async ({
      page,
      context,
      visit,
      host,
    }) => {
      const mend = host.fail(toInbox, fault);
      await visit('/');
      const dialog = await sendLead(page);
      await expect(dialog.getByRole('alert')).toContainText(notice);
      await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
      await expect(field(dialog, 'Message')).toHaveValue('Hello');
      expect(await host.leads()).toHaveLength(fault === lostAnswer ? 1 : 0);
      const [entry] = await outbox(page);
      await page.close();
      mend();

      const next = await context.newPage();
      await visit('/', next);
      await expectArrivedOnce(next, host);
      expect(await host.leads()).toMatchObject([{ id: entry?.lead.id }]);
    });
  }

  test('leaving the site mid-send loses nothing', async ({ page, visit, host }) => {
    const mend = host.fail(toInbox, faults.hang());
    await visit('/');
    await sendLead(page);
    await expect.poll(() => posts(host)).toBe(1);
    await page.goto('about:blank');
    mend();
    await visit('/');
    await expectArrivedOnce(page, host);
  });

  test('a waiting lead is retried on time in an older browser, offered by email, and can be discarded from another tab', async ({
    page,
    context,
    visit,
    host,
  }) => {
    await context.addInitScript('delete AbortSignal.timeout');
    host.fail(toInbox, faults.hang());
    await stopTimers(page);
    await visit('/');
    const dialog = await sendLead(page);
    await expect.poll(() => posts(host)).toBe(1);
    host.fail(toInbox, faults.status(503));
    await page.clock.fastForward(15_000);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    await page.keyboard.press('Escape');
    await expect(page.getByText(said.waiting)).toBeVisible();
    await page.clock.fastForward(1000);
    await sendersDone(page);
    expect(posts(host)).toBe(1);
    await page.clock.fastForward(1000);
    await expect.poll(() => outbox(page)).toMatchObject([{ failures: 2 }]);

    const other = await context.newPage();
    await visit('/about', other);
    for (const tab of [page, other]) {
      await expect(tab.getByText(said.stillWaiting)).toBeVisible();
      await expect(tab.getByRole('link', { name: 'Send it by email' })).toBeVisible();
      await expect(tab.getByRole('alert')).toHaveCount(0);
    }
    await other.getByRole('button', { name: 'Discard it' }).click();
    await expect(page.getByText(said.stillWaiting)).toBeHidden();
    await expect(field(await openContact(page), 'Message')).toHaveValue('Hello');
    await expect(dialog.getByRole('alert')).toHaveCount(0);
  });

  test('pressing Send during a retry posts no second copy', async ({ page, visit, host }) => {
    host.fail(toInbox, faults.status(500));
    await visit('/');
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    const [arrival, answer] = [gate(), gate()];
    host.fail(toInbox, (_, serve) => {
      arrival.open();
      return answer.opened.then(serve);
    });
    await arrival.opened;
    const before = posts(host);
    await send(dialog);
    answer.open();

    await expect(dialog).toBeHidden();
    await expectArrivedOnce(page, host);
    expect(posts(host)).toBe(before);
  });
});
