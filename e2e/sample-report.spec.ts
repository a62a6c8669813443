import type { Page } from '@playwright/test';
import { readPdf } from '../tests/support/pdf.ts';
import { runCheck } from './support/dashboard.ts';
import { gate, stopClock, timesRequested } from './support/engine.ts';
import { faults } from './support/host.ts';
import { sendersDone } from './support/leads.ts';
import { dashboardPath } from './support/results.ts';
import { expect, fillLead, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const check = /^HEAD \/report\.pdf/;
const opening = /^GET \/report\.pdf/;
const idleTitle = 'Download Your AI Safety Report';
const thanks = 'Thank you! Your report is being prepared for download...';
const unavailable = 'Report is temporarily unavailable, our team will contact you.';

const opener = (page: Page) => page.getByRole('button', { name: 'Download a sample report' });

async function submit(page: Page) {
  await opener(page).click();
  const dialog = page.getByRole('dialog');
  await fillLead(dialog);
  await dialog.getByRole('button', { name: 'Download the report' }).click();
  return dialog;
}

/** The thanks then stay until the test moves the clock. */
async function submitWithClockStopped(page: Page) {
  await stopClock(page);
  const dialog = await submit(page);
  // The wait begins once the form has been checked.
  await dialog.getByText(thanks).waitFor();
  return dialog;
}

test.describe('on Services', () => {
  test.beforeEach(async ({ page, visit }) => {
    await page.clock.install();
    await page.addInitScript('delete AbortSignal.timeout');
    await visit('/services');
  });

  test('the dialog thanks, prepares, opens the file and closes, each on time', async ({
    page,
    host,
  }) => {
    const answer = gate();
    host.fail(check, faults.until(answer.opened));
    const dialog = await submitWithClockStopped(page);
    await expect(dialog).toHaveAccessibleName(idleTitle);
    await expect(dialog).toContainText('AI Safety Assessment Report');
    await expect(dialog.getByRole('textbox')).toHaveCount(0);
    await expect.poll(host.leads).toMatchObject([{ ...visitor, kind: 'sample-report' }]);
    await page.clock.runFor(1499);
    await expect(dialog.locator(':focus')).toHaveText(thanks);
    await page.clock.runFor(1);
    await expect(dialog).toHaveAccessibleName('Preparing Download');

    for (let press = 0; press < 3; press++) await page.keyboard.press('Escape');
    await page.mouse.click(5, 5);
    await dialog.getByRole('button', { name: 'Close' }).click({ force: true });
    await expect(dialog).toBeVisible();

    answer.open();
    await expect.poll(() => timesRequested(host, opening)).toBeGreaterThan(0);
    await page.clock.runFor(999);
    await expect(dialog).toHaveAccessibleName('Preparing Download');
    await page.clock.runFor(1);
    await expect(dialog).toBeHidden();
    await expect(opener(page)).toBeFocused();

    await opener(page).click();
    await expect(dialog).toHaveAccessibleName(idleTitle);
    await expect(dialog.getByRole('textbox', { name: 'Email' })).toBeEmpty();
  });

  test('a second press on the button’s place still gives the report', async ({ page, host }) => {
    await stopClock(page);
    await opener(page).click();
    const dialog = page.getByRole('dialog');
    await fillLead(dialog);
    const button = dialog.getByRole('button', { name: 'Download the report' });
    await button.hover();
    const before = await dialog.boundingBox();
    await button.click();
    await expect(dialog.getByText(thanks)).toBeVisible();
    expect((await dialog.boundingBox())?.height).toBeCloseTo(before?.height ?? 0);
    await page.mouse.down();
    await page.mouse.up();
    await page.clock.runFor(1500);
    await expect.poll(() => timesRequested(host, opening)).toBeGreaterThan(0);
    expect(timesRequested(host, /^POST/)).toBe(1);
  });

  test('closing during the thanks calls the download off', async ({ page, host }) => {
    const dialog = await submitWithClockStopped(page);
    await expect(dialog.getByText(thanks)).toBeVisible();
    await page.keyboard.press('Escape');
    await opener(page).click();
    await page.clock.runFor(3000);
    await expect(dialog.getByRole('button', { name: 'Download the report' })).toBeEnabled();
    expect(timesRequested(host, check)).toBe(0);
  });

  const failures = {
    'is missing': faults.status(404),
    'is answered with a page': faults.fallbackPage(),
    'is not answered for 10 s': faults.hang(),
  };

  for (const [cause, fault] of Object.entries(failures)) {
    test(`a file that ${cause} is unavailable, and a retry sends no second lead`, async ({
      page,
      host,
    }) => {
      const mend = host.fail(check, fault);
      const dialog = await submitWithClockStopped(page);
      // Moving the clock would end the time limits of a lead that is still on its way.
      await expect.poll(host.leads).toHaveLength(1);
      await sendersDone(page);
      await page.clock.runFor(1500);
      if (cause.includes('10 s')) {
        await expect.poll(() => timesRequested(host, check)).toBe(1);
        await page.clock.runFor(9999);
        await expect(dialog).toHaveAccessibleName('Preparing Download');
        await page.clock.runFor(1);
      }
      await expect(dialog).toHaveAccessibleName('Download Unavailable');
      await expect(dialog.getByText(unavailable)).toBeVisible();
      await expect(dialog.getByRole('link')).toHaveCount(0);
      expect(timesRequested(host, opening)).toBe(0);

      mend();
      await dialog.getByRole('button', { name: 'Try again' }).click();
      await expect(dialog).toHaveAccessibleName('Preparing Download');
      await expect(dialog.locator(':focus')).toHaveCount(1);
      await expect.poll(() => timesRequested(host, opening)).toBeGreaterThan(0);
      await page.clock.runFor(1000);
      await expect(dialog).toBeHidden();
      expect(timesRequested(host, /^POST/)).toBe(1);
    });
  }

  test('after an error it reopens idle, and submitting again sends no second lead', async ({
    page,
    host,
  }) => {
    const mend = host.fail(check, faults.status(404));
    const dialog = await submit(page);
    await expect(dialog.getByText(unavailable)).toBeVisible();
    await page.keyboard.press('Escape');
    mend();
    await opener(page).click();
    await expect(dialog).toHaveAccessibleName(idleTitle);
    await dialog.getByRole('button', { name: 'Download the report' }).click();
    await expect(dialog).toBeHidden();
    expect(timesRequested(host, /^POST/)).toBe(1);
  });

  test('with pop-ups blocked, as in Safari, it promises no tab and gives a link', async ({
    page,
    host,
  }) => {
    await page.evaluate(() => void (window.open = () => null));
    const answer = gate();
    host.fail(check, faults.until(answer.opened));
    const dialog = await submit(page);
    await expect(dialog).toHaveAccessibleName('Preparing Download');
    await expect(dialog).not.toContainText(/\btab\b/);
    answer.open();
    const link = dialog.getByRole('link', { name: 'Open the report' });
    await expect(dialog.getByText('Your report is ready.')).toBeVisible();
    await page.clock.runFor(5000);
    await link.click();
    await expect.poll(() => timesRequested(host, opening)).toBeGreaterThan(0);
    await expect(link).toBeVisible();
  });

  test('the file opens though the lead is not sent, and the typing is kept', async ({
    page,
    host,
  }) => {
    host.fail(/^POST/, faults.status(404));
    const dialog = await submit(page);
    await expect(dialog.getByRole('alert')).toContainText('Your details were not sent');
    await expect(dialog.getByRole('textbox', { name: 'Email' })).toHaveValue(visitor.email);
    await expect.poll(() => timesRequested(host, opening)).toBeGreaterThan(0);
  });

  test('with neither file nor inbox it offers the email address', async ({ page, host }) => {
    host.fail(/^(POST|HEAD)/, faults.status(404));
    const dialog = await submit(page);
    await expect(dialog.getByText(unavailable)).toBeVisible();
    await expect(dialog.getByText('please write to').getByRole('link')).toHaveAttribute(
      'href',
      /^mailto:/,
    );
  });
});

test('beside the results it opens the sample report', async ({ page, visit, host }) => {
  await visit(dashboardPath);
  await runCheck(page);
  await expect(await submit(page)).toBeHidden();
  expect(timesRequested(host, opening)).toBeGreaterThan(0);
  const { text } = await readPdf(await (await fetch(`${host.url}/report.pdf`)).arrayBuffer());
  expect(text).toContain('Sample');
  expect(text).toMatch(/Page 1 of \d/);
});
