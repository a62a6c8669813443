import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { listFiles } from '#tools/budgets/built-site.ts';
import { hasWorkerd, startWorker } from '../tests/support/worker.ts';
import { expectAccessible } from './support/axe.ts';
import { build } from './support/builds.ts';
import { runCheck } from './support/dashboard.ts';
import { startHost } from './support/host.ts';
import { cachedPaths, clearHttpCache, expectPersonalReport, title } from './support/offline.ts';
import { expect, installed, phone, test, visitor } from './support/test.ts';
import { variants } from './support/variants.ts';

const password = 'correct horse battery';
const fullName = `${visitor.firstName} ${visitor.lastName}`;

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

test('on a phone, the owner follows an email’s link, handles the lead, exports it and erases it', async ({
  page,
  request,
}) => {
  const host = await startHost(await build(), { deskPassword: password });
  const id = crypto.randomUUID();
  const assessment = { source: 'self', answers: '1.cbcbcbPPYNPY', overall: 8.5 };
  const lead = { ...visitor, id, kind: 'contact', message: 'W'.repeat(500), page: '/', assessment };
  async function expectWellMade() {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    expect(await page.locator('script').count()).toBe(0);
  }

  try {
    await request.post(host.url + paths.inbox, { data: { ...lead, submittedAt: new Date() } });
    await page.setViewportSize(phone);
    await page.goto(`${host.url}/desk/leads/${id}`);
    await signIn(page, 'not the password');
    await expect(page.getByRole('alert')).toHaveText('That is not the password.');
    await expectWellMade();
    await signIn(page);

    await expect(title(page)).toHaveText(fullName);
    await expectWellMade();
    await page.getByRole('button', { name: 'Mark as handled' }).click();
    await page.getByRole('link', { name: 'All leads' }).click();
    await page.getByRole('link', { name: 'Handled 1' }).click();
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectWellMade();

    await page.getByRole('checkbox', { name: `Select ${fullName}` }).check();
    await expectWellMade();
    await page.getByRole('button', { name: 'Move to bin' }).click();
    await expect(page.getByRole('status')).toHaveText('Moved 1 lead to the bin.');
    await page.getByRole('link', { name: 'Bin 1' }).click();
    await expect(page.getByRole('button', { name: 'Put back' })).toBeHidden();
    await page.getByRole('checkbox', { name: 'Select 1 lead' }).check();
    await page.getByRole('button', { name: 'Put back' }).click();
    await expect(page.getByRole('status')).toHaveText('Put 1 lead back.');

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download CSV' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(`"${id}","handled"`);

    await page.getByRole('searchbox').fill(visitor.email);
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('link', { name: fullName }).click();
    await page.getByRole('link', { name: 'Erase this sender’s leads' }).click();
    await expectWellMade();
    await page.getByRole('button', { name: 'Erase for good' }).dblclick();
    await expect(page.getByRole('status')).toHaveText('Erased 1 lead.');
    expect(await host.leads()).toEqual([]);

    await page.getByRole('button', { name: 'Sign out' }).click();
    await expect(page.getByLabel('Password')).toBeVisible();
  } finally {
    await host.dispose();
  }
});

test('on their phones, two partners work one lead from its arrival to won', async ({
  page,
  browser,
  request,
}) => {
  const host = await startHost(await build(), { deskPassword: password });
  const url = host.url.replace('127.0.0.1', 'localhost');
  const theirs = await browser.newPage({ viewport: phone });
  const follow = (on: Page, name: string) => on.getByRole('link', { name, exact: true }).click();
  async function save(on: Page, note: string) {
    await on.getByLabel('Add a note').fill(note);
    await on.getByRole('button', { name: 'Save' }).click();
    await expect(on.getByRole('listitem').filter({ hasText: note })).toBeVisible();
  }
  async function expectWellMade() {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  }

  try {
    await page.setViewportSize(phone);
    await page.goto(`${url}/admin/account`);
    await signIn(page);
    await page.getByLabel('A new partner’s name').fill('Test Partner');
    await page.getByRole('button', { name: 'Invite' }).click();
    await theirs.goto(await page.getByRole('status').getByRole('code').innerText());
    await theirs.getByRole('button', { name: 'Sign in' }).click();
    await expect(title(theirs)).toHaveText('You are signed in');

    const source = { landingPage: '/services', utm: { utm_campaign: 'spring' } };
    const lead = { ...visitor, id: crypto.randomUUID(), kind: 'contact', page: '/', source };
    await request.post(host.url + paths.inbox, { data: { ...lead, submittedAt: new Date() } });
    await follow(page, 'Leads');
    await follow(page, fullName);
    await page.getByLabel('Owner').selectOption('Test Partner');
    await page.getByLabel('Follow up on').fill('2025-01-06');
    await save(page, 'Please ring them.');

    await theirs.goto(`${url}/desk`);
    await follow(theirs, 'Mine 1');
    await follow(theirs, 'Due 1');
    await follow(theirs, fullName);
    await expect(theirs.getByText('Please ring them.')).toBeVisible();
    await theirs.getByRole('radio', { name: 'Won' }).check();
    await save(theirs, 'They have signed.');
    await follow(theirs, 'Back to the list');
    await expect(theirs.getByText('No follow-up is due.')).toBeVisible();

    // The first partner's page still shows the lead as open.
    await save(page, 'Any news?');
    await expect(page.getByRole('radio', { name: 'Won' })).toBeChecked();
    await expect(page.getByRole('main')).toContainText(/Test Partner[^A-Z]+They have signed/);
    await expectWellMade();

    // Enter only saves, and a move saves too.
    await page.getByLabel('Add a note').fill('By Enter.');
    await page.getByRole('radio', { name: 'Won' }).press('Enter');
    await expect(page.getByRole('listitem').getByText('By Enter.')).toBeVisible();
    await page.getByLabel('Add a note').fill('With the move.');
    await page.getByRole('button', { name: /^Mark as (handled|new)$/ }).click();
    await expect(page.getByRole('listitem').getByText('With the move.')).toBeVisible();
    await follow(page, 'Sources');
    await expect(page.getByRole('row', { name: 'spring 1 1' })).toBeVisible();
    await expectWellMade();
  } finally {
    await theirs.close();
    await host.dispose();
  }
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
