import { paths } from '#domain/paths.ts';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { faults, gate } from './support/host.ts';
import {
  emailBehind,
  field,
  lostAnswer,
  outbox,
  postCount,
  said,
  send,
  sendLead,
  shortPage,
  stopTimers,
  toInbox,
} from './support/leads.ts';
import { expect, openContact, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

function blockEverything() {
  const error = new DOMException('Access is denied', 'SecurityError');
  const refuse = () => {
    throw error;
  };
  for (const name of [
    'localStorage',
    'sessionStorage',
    'indexedDB',
    'caches',
    'BroadcastChannel',
  ]) {
    Object.defineProperty(window, name, { get: refuse });
  }
  navigator.serviceWorker.register = () => Promise.reject(error);
  navigator.locks.request = () => Promise.reject(error);
}

function blockWrites() {
  const error = new DOMException('The disk is full', 'QuotaExceededError');
  const refuse = () => {
    throw error;
  };
  Storage.prototype.setItem = refuse;
  IDBObjectStore.prototype.put = refuse;
  IDBObjectStore.prototype.delete = refuse;
}

/** The first wait for it is cut short. */
function hangDatabase() {
  indexedDB.open = () => new EventTarget() as IDBOpenDBRequest;
  const schedule = setTimeout;
  Object.assign(window, {
    setTimeout: (run: () => void, delay: number) => schedule(run, delay === 3000 ? 0 : delay),
  });
}

const blocks = { blocked: blockEverything, full: blockWrites, hanging: hangDatabase };

for (const [state, block] of Object.entries(blocks)) {
  test(`with storage ${state}, a lead that fails is not called saved, and can be sent again`, async ({
    page,
    visit,
    host,
  }) => {
    await page.addInitScript(block);
    const mend = host.fail(toInbox, faults.status(500));
    await visit(shortPage);
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.failed);
    expect((await emailBehind(dialog)).body).toContain(visitor.email);
    await page.keyboard.press('Escape');
    await expect(page.getByText(said.stuck)).toBeVisible();
    await expect(page.getByText('saved on this device')).toHaveCount(0);

    mend();
    await send(await openContact(page));
    await expect(page.getByText(said.sent)).toBeVisible();
    expect(await host.leads()).toMatchObject([visitor]);
  });
}

test.describe('with storage blocked', () => {
  test.beforeEach(({ page }) => page.addInitScript(blockEverything));

  test('every kind of page opens, and a report is saved', async ({ page, visit, host }) => {
    const { home, services, event, insights, assess } = paths;
    for (const path of [home, services, event, insights, '/missing', assess]) {
      await visit(path);
      await expect(page.locator('h1')).toBeVisible();
    }
    await runCheck(page);
    await fillReportForm(page);
    expect((await downloadReport(page)).name).toMatch(/\.pdf$/);
    await expect.poll(host.leads).toMatchObject([{ kind: 'report' }]);
  });

  test('a missing chunk costs one reload at most', async ({ page, visit, host }) => {
    host.fail(/^GET \/assets\/InsightsPage/, faults.status(404));
    await visit(shortPage);
    await page.getByRole('banner').getByRole('link', { name: 'Insights' }).click();
    await expect(page.getByText('Unexpected Application Error!')).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect(host.requests.filter((line) => line === `GET ${paths.insights}`)).toHaveLength(1);
  });

  test('an edit after a lost answer is not dropped as a repeat', async ({ page, visit, host }) => {
    const mend = host.fail(toInbox, lostAnswer);
    await visit(shortPage);
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.unconfirmed);
    mend();
    await field(dialog, 'Message').fill('Hello again');
    await send(dialog);
    await expect(page.getByText(said.sent)).toBeVisible();
    expect(await host.leads()).toMatchObject([{ message: 'Hello' }, { message: 'Hello again' }]);
  });
});

test('with locks refused, a slow lead is posted once, and confirmed though its dialog has closed', async ({
  page,
  visit,
  host,
}) => {
  await page.addInitScript(() => {
    navigator.locks.request = () => Promise.reject(new DOMException('', 'SecurityError'));
  });
  await stopTimers(page);
  const answer = gate();
  host.fail(toInbox, faults.until(answer.opened));
  await visit(shortPage);
  await sendLead(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText(said.waiting)).toBeVisible();
  await page.clock.fastForward(2000);
  expect(await outbox(page)).toHaveLength(1);
  answer.open();
  await expect(page.getByText(said.sent)).toBeVisible();
  await expect(page.getByText(said.waiting)).toBeHidden();
  expect(postCount(host)).toBe(1);
});

// Visitors' devices hold entries like this one. Never edit it: add another for a new version.
const versionOne = {
  version: 1,
  status: 'waiting',
  failures: 2,
  retryAt: 1_761_840_008_000,
  lead: {
    id: '5f0c1a52-7d3e-4b8a-9c41-2e6f8a1b3d70',
    kind: 'report',
    firstName: 'Zoë',
    lastName: 'Visitor',
    companyName: 'Čačak Łódź 日本',
    email: 'visitor@example.com',
    message: 'Two\nlines',
    page: '/assess-your-website',
    submittedAt: '2025-10-30T16:00:00.000Z',
    assessment: {
      source: 'sample',
      url: 'https://example.com/',
      scores: { brand: 6, data: 8 },
      overall: 5.5,
    },
  },
};

test('an entry of version 1 is delivered whole; a later version is left', async ({
  page,
  visit,
  host,
}) => {
  const later = { version: 2, lead: { id: 'from-a-later-release' } };
  await page.goto(`${host.url}/robots.txt`);
  await outbox(page, [versionOne, later]);
  await visit(shortPage);
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(await host.leads()).toEqual([
    { ...versionOne.lead, version: 1, receivedAt: expect.any(String) },
  ]);
  await expect.poll(() => outbox(page)).toEqual([later]);
});
