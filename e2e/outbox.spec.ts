// A lead that cannot be sent now arrives later, once.
import type { Page } from '@playwright/test';
import { faults, gate, type Host } from './support/host.ts';
import {
  afterLoad,
  field,
  lostAnswer,
  otherShortPage,
  outbox,
  postCount,
  said,
  send,
  sendersDone,
  sendLead,
  shortPage,
  stopTimers,
  toInbox,
} from './support/leads.ts';
import { expect, installed, openContact, test, visitor } from './support/test.ts';

/** Gives a way to raise a sync event, as the browser's own next turn is minutes away. */
async function controlSync(tab: Page, origin: string) {
  const session = await tab.context().newCDPSession(tab);
  const registered = new Promise<string>((resolve) => {
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    });
  });
  await session.send('ServiceWorker.enable');
  const turn = { origin, registrationId: await registered, lastChance: false };
  return (tag: string) => session.send('ServiceWorker.dispatchSyncEvent', { ...turn, tag });
}

async function expectArrived(page: Page, host: Host, messages = ['Hello']) {
  await expect.poll(() => outbox(page)).toEqual([]);
  expect(await host.leads()).toMatchObject(messages.map((message) => ({ ...visitor, message })));
}

test('the service worker delivers a lead once, beside open tabs or without any @whole-browser', async ({
  page,
  context,
  visit,
  host,
}) => {
  await visit(shortPage);
  await installed(page);
  const other = await context.newPage();
  // As in Firefox and Safari.
  await other.addInitScript('delete window.ServiceWorkerRegistration?.prototype.sync');
  await visit(otherShortPage, other);
  await afterLoad(other);

  await test.step('it and two tabs post once on reconnecting', async () => {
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
    await expectArrived(other, host);
    expect(postCount(host)).toBe(1);
  });

  await test.step('it delivers with the site closed, and the site then says so', async () => {
    const withoutApp = `${host.url}/robots.txt`;
    await other.goto(withoutApp);
    const raiseSync = await controlSync(other, host.url);
    const mend = host.fail(toInbox, faults.drop());
    await page.keyboard.press('Escape');
    const dialog = await sendLead(page, {}, 'Hello again');
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    const tags = () =>
      page.evaluate<string[]>('navigator.serviceWorker.ready.then(({ sync }) => sync.getTags())');
    await expect.poll(tags).toHaveLength(1);
    const tag = (await tags()).join();
    await page.goto(withoutApp);

    // Skips the pause before its next attempt.
    await sendersDone(other);
    const waiting = await outbox(other);
    await outbox(
      other,
      waiting.map((entry) => ({ ...entry, retryAt: 0 })),
    );
    mend();
    await expect(async () => {
      await raiseSync(tag);
      expect(await outbox(other)).toEqual([]);
    }).toPass({ timeout: 30_000 });

    await visit(otherShortPage, other);
    await expect(other.getByText(said.sentLater)).toBeVisible();
    await visit(shortPage);
    await expect(page.getByText(said.sentLater)).toBeVisible();
    await expect(field(await openContact(page), 'Message')).toHaveValue('');
    await expectArrived(page, host, ['Hello', 'Hello again']);
  });
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ page }) => stopTimers(page));

  test('a lead outlasts each way of failing, and a later visit delivers it once', async ({
    page,
    context,
    visit,
    host,
  }) => {
    const dialog = page.getByRole('dialog');
    async function expectKept(notice: string) {
      await expect(dialog.getByRole('alert')).toContainText(notice);
      await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
      await expect(field(dialog, 'Message')).toHaveValue('Hello');
    }

    await test.step('leaving the site mid-send', async () => {
      host.fail(toInbox, faults.hang());
      await visit(shortPage);
      await sendLead(page);
      await expect.poll(() => postCount(host)).toBe(1);
      await page.goto('about:blank');
    });

    await test.step('a 200 with a page', async () => {
      host.fail(toInbox, faults.fallbackPage());
      await visit(shortPage);
      await expect(page.getByText(said.stuck)).toBeVisible();
      await openContact(page);
      await expectKept(said.failed);
      expect(await host.leads()).toEqual([]);
    });

    await test.step('a lost answer', async () => {
      host.fail(toInbox, lostAnswer);
      await send(dialog);
      await expectKept(said.queued);
      expect(await host.leads()).toHaveLength(1);
    });

    const [entry] = await outbox(page);
    await page.close();
    host.fail(toInbox, (_, serve) => serve());
    const before = postCount(host);
    const next = await context.newPage();
    await visit(otherShortPage, next);
    await expect(next.getByText(said.sentLater)).toBeVisible();
    await expectArrived(next, host);
    expect(await host.leads()).toMatchObject([{ id: entry?.lead.id }]);
    expect(postCount(host)).toBe(before + 1);
  });

  test('a waiting lead is retried on time in an older browser, offered by email, and can be discarded from another tab', async ({
    page,
    context,
    visit,
    host,
  }) => {
    await context.addInitScript('delete AbortSignal.timeout');
    host.fail(toInbox, faults.hang());
    await visit(shortPage);
    await afterLoad(page);
    const dialog = await sendLead(page);
    await expect.poll(() => postCount(host)).toBe(1);
    host.fail(toInbox, faults.status(503));
    await page.clock.fastForward(15_000);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    await page.keyboard.press('Escape');
    await expect(page.getByText(said.waiting)).toBeVisible();
    await page.clock.fastForward(1000);
    await sendersDone(page);
    expect(postCount(host)).toBe(1);
    await page.clock.fastForward(1000);
    await expect.poll(() => outbox(page)).toMatchObject([{ failures: 2 }]);

    const other = await context.newPage();
    await visit(otherShortPage, other);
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
    await visit(shortPage);
    await afterLoad(page);
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    const answer = gate();
    host.fail(toInbox, faults.until(answer.opened));
    await page.clock.fastForward(2000);
    await expect.poll(() => postCount(host)).toBe(2);
    await send(dialog);
    answer.open();

    await expect(dialog).toBeHidden();
    await expectArrived(page, host);
    expect(postCount(host)).toBe(2);
  });
});
