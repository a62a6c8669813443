import type { Locator, Page } from '@playwright/test';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { engineFiles, gate, serveWorkerUncached, timesRequested } from './support/engine.ts';
import { faults, type Host } from './support/host.ts';
import { dashboardPath, resultsHeading } from './support/results.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const notLoaded = 'PDF library failed to load. Please try refreshing the page.';
const fontFailure = (step: string) =>
  `PDF generation failed: The report’s font could not be ${step}. Please try again.`;
const script = (source: string) => faults.body('text/javascript', source);

const download = (dialog: Locator) =>
  dialog.getByRole('button', { name: 'Download my report' }).click();

async function submitReport(page: Page) {
  const dialog = await fillReportForm(page);
  await download(dialog);
  return dialog;
}

async function expectRetryToWork(page: Page, host: Host) {
  await downloadReport(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(resultsHeading(page)).toBeVisible();
  expect(await host.leads()).toHaveLength(1);
}

/** So that the next message is known to come from the next attempt. */
async function dismiss(dialog: Locator, message: string) {
  const alert = dialog.getByRole('alert');
  await expect(alert).toHaveText(message);
  await expect(alert).toBeInViewport();
  await alert.getByRole('button', { name: 'Dismiss' }).press('Enter');
  await expect(alert).toBeHidden();
}

const failures = {
  'the library is missing, a page or empty': [
    engineFiles.library,
    [faults.status(404), notLoaded],
    [faults.fallbackPage(), notLoaded],
    [script(''), 'PDF library not available. Please try refreshing the page.'],
  ],
  'a font is missing or a page': [
    engineFiles.font,
    [faults.status(404), fontFailure('loaded')],
    [faults.fallbackPage(), fontFailure('read')],
  ],
} as const;

for (const [causes, [file, ...attempts]] of Object.entries(failures)) {
  test(`when ${causes} the dialog says so, and a retry sends no second lead`, async ({
    page,
    visit,
    host,
  }) => {
    host.fail(file, attempts[0][0]);
    await visit(dashboardPath);
    await runCheck(page);
    const dialog = await fillReportForm(page);
    for (const [fault, message] of attempts) {
      host.fail(file, fault);
      await download(dialog);
      await dismiss(dialog, message);
    }

    // This message is left for the retry to clear.
    await download(dialog);
    await expect(dialog.getByRole('alert')).toBeVisible();
    host.fail(file, (_, serve) => serve());
    await expectRetryToWork(page, host);
  });
}

const workerFaults = {
  missing: faults.status(404),
  throwing: script('throw 1'),
  silent: script(''),
};

test('a worker that is missing, throws or never answers gives an error in bounded time', async ({
  page,
  visit,
  host,
}) => {
  serveWorkerUncached(host);
  // Losing the library retires the first worker, so that the report needs another.
  const mendLibrary = host.fail(engineFiles.library, faults.status(404));
  await page.clock.install();
  await visit(dashboardPath);
  await runCheck(page);
  const dialog = await submitReport(page);
  await expect(dialog.getByRole('alert')).toHaveText(notLoaded);
  mendLibrary();

  for (const fault of Object.values(workerFaults)) {
    await dismiss(dialog, notLoaded);
    const mend = host.fail(engineFiles.worker, fault);
    const started = timesRequested(host, engineFiles.worker);
    await download(dialog);
    await expect.poll(() => timesRequested(host, engineFiles.worker)).toBe(started + 1);
    if (fault === workerFaults.silent) await page.clock.fastForward(30_000);
    await expect(dialog.getByRole('alert')).toHaveText(notLoaded);
    mend();
  }

  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Get My Report' }).click();
  await expectRetryToWork(page, host);
});

test('the dialog can close while the PDF is awaited, and the file still comes', async ({
  page,
  visit,
  host,
}) => {
  const library = gate();
  host.fail(engineFiles.library, faults.until(library.opened));
  await visit(dashboardPath);
  await runCheck(page);
  const dialog = await submitReport(page);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  const downloading = page.waitForEvent('download');
  library.open();
  await downloading;
  await expect(page.getByRole('link', { name: 'Save the PDF' })).toBeVisible();
});
