import type { Page } from '@playwright/test';
import { readPdf } from '../tests/support/pdf.ts';
import { openChecked } from './support/dashboard.ts';
import { timesRequested, withoutPdf } from './support/engine.ts';
import { faults, type Host } from './support/host.ts';
import { field, postCount, said, sendersDone, toInbox } from './support/leads.ts';
import { hold, stopClock } from './support/screen.ts';
import { expect, fillLead, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const check = /^HEAD \/report\.pdf/;
const opening = /^GET \/report\.pdf/;
const idleTitle = 'Download Your AI Safety Report';
const thanks = 'Thank you! Your report is being prepared for download...';
const unavailable = 'Report is temporarily unavailable, our team will contact you.';

const opener = (page: Page) => page.getByRole('button', { name: 'Download a sample report' });

const dialogOf = (page: Page) => page.getByRole('dialog');
const submitButton = (page: Page) =>
  dialogOf(page).getByRole('button', { name: 'Download the report' });

const expectOpened = (host: Host) =>
  expect.poll(() => timesRequested(host, opening)).toBeGreaterThan(0);

/** From here on, time passes only when the test says so. */
async function fillForm(page: Page) {
  await stopClock(page);
  await opener(page).click();
  await fillLead(dialogOf(page));
  return dialogOf(page);
}

async function expectThanks(page: Page, host: Host, posts = 1) {
  await expect(dialogOf(page).getByText(thanks)).toBeVisible();
  // Moving the clock would end the time limits of a lead that is still on its way.
  await expect.poll(() => postCount(host)).toBe(posts);
  await sendersDone(page);
}

async function submitAndPassThanks(page: Page, host: Host, posts?: number) {
  await submitButton(page).press('Enter');
  await expectThanks(page, host, posts);
  await page.clock.runFor(1500);
}

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript('delete AbortSignal.timeout');
});

test.describe('on Services', () => {
  test.beforeEach(({ visit }) => visit('/services'));

  test('the dialog thanks, prepares, opens the file and closes, each on time', async ({
    page,
    host,
  }) => {
    const answer = hold(host, check);
    const dialog = await fillForm(page);

    await test.step('the thanks take the form’s place, and a second press there does nothing', async () => {
      await submitButton(page).hover();
      const before = await dialog.boundingBox();
      await submitButton(page).click();
      await expectThanks(page, host);
      await expect(dialog).toHaveAccessibleName(idleTitle);
      await expect(dialog).toContainText('AI Safety Assessment Report');
      await expect(dialog.getByRole('textbox')).toHaveCount(0);
      await expect(dialog.locator(':focus')).toHaveText(thanks);
      expect((await dialog.boundingBox())?.height).toBeCloseTo(before?.height ?? 0);
      await page.mouse.down();
      await page.mouse.up();
    });

    await test.step('after 1.5 s it prepares, and cannot be closed', async () => {
      await page.clock.runFor(1499);
      await expect(dialog.getByText(thanks)).toBeVisible();
      await page.clock.runFor(1);
      await expect(dialog).toHaveAccessibleName('Preparing Download');
      for (let press = 0; press < 3; press++) await page.keyboard.press('Escape');
      await page.mouse.click(5, 5);
      await dialog.getByRole('button', { name: 'Close' }).click({ force: true });
      await expect(dialog).toBeVisible();
    });

    await test.step('it closes 1 s after the file has opened', async () => {
      answer();
      await expectOpened(host);
      await page.clock.runFor(999);
      await expect(dialog).toHaveAccessibleName('Preparing Download');
      await page.clock.runFor(1);
      await expect(dialog).toBeHidden();
      await expect(opener(page)).toBeFocused();
      expect(await host.leads()).toMatchObject([{ ...visitor, kind: 'sample-report' }]);
      expect(postCount(host)).toBe(1);
    });

    await test.step('it reopens empty, and closing during the thanks calls the download off', async () => {
      await page.keyboard.press('Enter');
      await expect(dialog).toHaveAccessibleName(idleTitle);
      await expect(field(dialog, 'Email')).toBeEmpty();
      await fillLead(dialog, { companyName: 'Another AG' });
      await submitButton(page).press('Enter');
      await expectThanks(page, host, 2);
      await page.keyboard.press('Escape');
      await opener(page).press('Enter');
      await page.clock.runFor(3000);
      await expect(submitButton(page)).toBeEnabled();
      expect(timesRequested(host, check)).toBe(1);
    });
  });

  test('a file that fails is unavailable, and no retry sends a second lead', async ({
    page,
    host,
  }) => {
    const dialog = await fillForm(page);
    const retry = dialog.getByRole('button', { name: 'Try again' });

    async function expectUnavailable(checks: number) {
      await expect.poll(() => timesRequested(host, check)).toBe(checks);
      await expect(dialog).toHaveAccessibleName('Download Unavailable');
      await expect(dialog.getByText(unavailable)).toBeVisible();
      await expect(dialog.getByRole('link')).toHaveCount(0);
      expect(timesRequested(host, opening)).toBe(0);
    }

    await test.step('when it is missing', async () => {
      host.fail(check, faults.status(404));
      await submitAndPassThanks(page, host);
      await expectUnavailable(1);
    });

    await test.step('when it is answered with a page', async () => {
      host.fail(check, faults.fallbackPage());
      await retry.press('Enter');
      await expectUnavailable(2);
    });

    await test.step('when the dialog has reopened idle, and no answer comes for 10 s', async () => {
      host.fail(check, faults.hang());
      await page.keyboard.press('Escape');
      await opener(page).press('Enter');
      await expect(dialog).toHaveAccessibleName(idleTitle);
      await submitAndPassThanks(page, host);
      await page.clock.runFor(9999);
      await expect(dialog).toHaveAccessibleName('Preparing Download');
      await page.clock.runFor(1);
      await expectUnavailable(3);
    });

    host.fail(check, (_, serve) => serve());
    await retry.click();
    await expect(dialog).toHaveAccessibleName('Preparing Download');
    await expect(dialog.locator(':focus')).toHaveCount(1);
    await expectOpened(host);
    await page.clock.runFor(1000);
    await expect(dialog).toBeHidden();
    expect(postCount(host)).toBe(1);
  });

  test('without an inbox it offers the email address, or opens the file and keeps the typing', async ({
    page,
    host,
  }) => {
    host.fail(toInbox, faults.status(404));
    const mendFile = host.fail(check, faults.status(404));
    const dialog = await fillForm(page);
    await submitAndPassThanks(page, host);
    await expect(dialog.getByText(unavailable)).toBeVisible();
    await expect(dialog.getByText('please write to').getByRole('link')).toHaveAttribute(
      'href',
      /^mailto:/,
    );

    mendFile();
    await expect(submitButton(page)).toBeEnabled();
    await submitAndPassThanks(page, host, 2);
    await expectOpened(host);
    await page.clock.runFor(1000);
    await expect(dialog.getByRole('alert')).toContainText(said.failed);
    await expect(field(dialog, 'Email')).toHaveValue(visitor.email);
  });
});

test('beside the results, with pop-ups blocked as in Safari, it gives a link to the sample', async ({
  page,
  visit,
  host,
}) => {
  withoutPdf(host);
  const answer = hold(host, check);
  await page.addInitScript(() => (window.open = () => null));
  await openChecked(page, visit);
  const dialog = await fillForm(page);
  await submitAndPassThanks(page, host);
  await expect(dialog).toHaveAccessibleName('Preparing Download');
  await expect(dialog).not.toContainText(/\btab\b/);
  answer();
  const link = dialog.getByRole('link', { name: 'Open the report' });
  await expect(dialog.getByText('Your report is ready.')).toBeVisible();
  await page.clock.runFor(5000);
  await link.click();
  await expectOpened(host);
  await expect(link).toBeVisible();

  const { text } = await readPdf(await (await fetch(`${host.url}/report.pdf`)).arrayBuffer());
  expect(text).toContain('Sample');
  expect(text).toMatch(/Page 1 of \d/);
});
