import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { addPartner, createLink } from '#server/accounts/users.ts';
import { withAccounts } from '#server/node/sign-ins.ts';
import { listFiles } from '#tools/budgets/built-site.ts';
import { hasWorkerd, startWorker } from '../tests/support/worker.ts';
import { expectAccessible } from './support/axe.ts';
import { build } from './support/builds.ts';
import { runCheck } from './support/dashboard.ts';
import { startHost } from './support/host.ts';
import { cachedPaths, clearHttpCache, expectPersonalReport } from './support/offline.ts';
import { title } from './support/screen.ts';
import { signInAhead } from './support/sign-in.ts';
import { expect, installed, phone, test as base, visitor } from './support/test.ts';
import { variants } from './support/variants.ts';

const password = 'correct horse battery';
const fullName = `${visitor.firstName} ${visitor.lastName}`;

const test = base.extend({
  host: [
    async ({ variant }, use) => {
      const host = await startHost(await build(variant), { deskPassword: password });
      await use(host);
      await host.dispose();
    },
    { scope: 'test', timeout: 180_000 },
  ],
});

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

async function expectWellMade(page: Page) {
  // A click waits for the next page to begin, and not for its styles.
  await page.waitForLoadState();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  expect(await page.locator('script').count()).toBe(0);
}

async function signIn(page: Page, typed = password) {
  await page.getByLabel('Password').fill(typed);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test('on the Worker, a report’s lead reaches the desk, and the site then works offline @all', async ({
  page,
}) => {
  test.skip(!hasWorkerd, 'Cloudflare’s runtime is not installed');
  const worker = await startWorker(await build(), { DESK_PASSWORD: password });
  try {
    await page.goto(worker.url + paths.assess);
    await runCheck(page);
    await expectPersonalReport(page);
    await installed(page);

    await page.goto(`${worker.url}/desk`);
    await signIn(page);
    await page.getByRole('link', { name: fullName }).click();
    await expect(page.getByRole('main')).toContainText('Medium, 5.5 of 10');
    expect((await cachedPaths(page)).filter((path) => path.startsWith('/desk'))).toEqual([]);
    await clearHttpCache(page);
  } finally {
    await worker.close();
  }

  await page.goto(worker.url + paths.assess);
  await runCheck(page);
  await expectPersonalReport(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: phone });

  test('the owner follows an email’s link, handles the lead, exports it and erases it', async ({
    page,
    request,
    host,
  }) => {
    const id = crypto.randomUUID();
    const assessment = { source: 'self', answers: '1.cbcbcbPPYNPY', overall: 8.5 };
    const lead = {
      ...visitor,
      id,
      kind: 'contact',
      message: 'W'.repeat(500),
      page: '/',
      assessment,
    };
    await request.post(host.url + paths.inbox, { data: { ...lead, submittedAt: new Date() } });
    await page.goto(`${host.url}/desk/leads/${id}`);
    await signIn(page, 'not the password');
    await expect(page.getByRole('alert')).toHaveText('That is not the password.');
    await expectWellMade(page);
    await signIn(page);

    await expect(title(page)).toHaveText(fullName);
    await expectWellMade(page);
    await press(page, 'Mark as handled');
    await follow(page, 'All leads');
    await follow(page, 'Handled 1');
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.getByRole('checkbox', { name: `Select ${fullName}` }).check();
    await expectWellMade(page);
    await press(page, 'Move to bin');
    await expect(page.getByRole('status')).toHaveText('Moved 1 lead to the bin.');
    await follow(page, 'Bin 1');
    await page.waitForLoadState();
    await expect(page.getByRole('button', { name: 'Put back' })).toBeHidden();
    await page.getByRole('checkbox', { name: 'Select 1 lead' }).check();
    await press(page, 'Put back');
    await expect(page.getByRole('status')).toHaveText('Put 1 lead back.');

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download CSV' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(`"${id}","handled"`);

    await page.getByRole('searchbox').fill(visitor.email);
    await press(page, 'Search');
    await follow(page, fullName);
    await follow(page, 'Erase this sender’s leads');
    await expectWellMade(page);
    await page.getByRole('button', { name: 'Erase for good' }).dblclick();
    await expect(page.getByRole('status')).toHaveText('Erased 1 lead.');
    expect(await host.leads()).toEqual([]);

    await press(page, 'Sign out');
    await expect(page.getByLabel('Password')).toBeVisible();
  });

  test('two partners work one lead from its arrival to won', async ({
    page,
    browser,
    request,
    host,
  }) => {
    async function save(on: Page, note: string) {
      await on.getByLabel('Add a note').fill(note);
      await press(on, 'Save');
      await expect(on.getByRole('listitem').filter({ hasText: note })).toBeVisible();
    }
    const theirs = await browser.newPage({ viewport: phone });
    const link = await withAccounts(host.dataDir, async (store) =>
      createLink(store, await addPartner(store, 'Test Partner')),
    );
    await signInAhead(page, host.url, { password });
    await signInAhead(theirs, host.url, { link });

    const source = { landingPage: '/services', utm: { utm_campaign: 'spring' } };
    const lead = { ...visitor, id: crypto.randomUUID(), kind: 'contact', page: '/', source };
    await request.post(host.url + paths.inbox, { data: { ...lead, submittedAt: new Date() } });
    await page.goto(`${host.url}/admin/account`);
    await follow(page, 'Leads');
    await follow(page, fullName);
    await page.getByLabel('Owner').selectOption('Test Partner');
    await page.getByLabel('Follow up on').fill('2025-01-06');
    await save(page, 'Please ring them.');

    await theirs.goto(`${host.url}/desk`);
    await follow(theirs, 'Mine 1');
    await follow(theirs, 'Due 1');
    await follow(theirs, fullName);
    await expect(theirs.getByText('Please ring them.')).toBeVisible();
    await theirs.getByRole('radio', { name: 'Won' }).check();
    await save(theirs, 'They have signed.');
    await follow(theirs, 'Back to the list');
    await expect(theirs.getByText('No follow-up is due.')).toBeVisible();
    await theirs.close();

    // The first partner's page still shows the lead as open. Enter only saves, and a move saves too.
    await page.getByLabel('Add a note').fill('By Enter.');
    await page.getByRole('radio', { name: 'Won' }).press('Enter');
    await expect(page.getByRole('listitem').getByText('By Enter.')).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Won' })).toBeChecked();
    await expect(page.getByRole('main')).toContainText(/Test Partner[^A-Z]+They have signed/);
    await expectWellMade(page);
    await page.getByLabel('Add a note').fill('With the move.');
    await press(page, /^Mark as (handled|new)$/);
    await expect(page.getByRole('listitem').getByText('With the move.')).toBeVisible();
    await follow(page, 'Sources');
    await expect(page.getByRole('row', { name: 'spring 1 1' })).toBeVisible();
    await expectWellMade(page);
  });
});

test('a build with the inbox’s settings tells of them in the privacy policy, and holds no secret', async () => {
  const root = await build(variants.rebranded);
  const read = (file: string) => readFileSync(join(root, file), 'utf8');
  expect(listFiles(root).filter((file) => read(file).includes('hushhush'))).toEqual([]);

  expect(read(JSON.parse(read('site.json')).logo.picture.src)).toContain('WEBP');

  const policy = read('privacy-policy.html');
  expect(policy).toMatch(/copy to our mailbox.* handles enquiries for us.* after 120 days/);
  expect(policy).not.toMatch(/no third party|passes them to HubSpot/);
});
