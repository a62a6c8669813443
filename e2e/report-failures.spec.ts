import { downloadReport, fillReportForm, openChecked } from './support/dashboard.ts';
import { engineFiles, serveWorkerUncached, timesRequested } from './support/engine.ts';
import { faults } from './support/host.ts';
import { sendersDone } from './support/leads.ts';
import { resultsHeading } from './support/results.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const notLoaded = 'PDF library failed to load. Please try refreshing the page.';
const fontFailure = (step: string) =>
  `PDF generation failed: The report’s font could not be ${step}. Please try again.`;
const script = (source: string) => faults.body('text/javascript', source);

const { library, font, worker } = engineFiles;
const silence = script('');

// Each failure retires the worker, so that the next attempt starts another.
const failures = [
  ['the library is missing', library, faults.status(404), notLoaded],
  ['the library is a page', library, faults.fallbackPage(), notLoaded],
  [
    'the library is empty',
    library,
    script(''),
    'PDF library not available. Please try refreshing the page.',
  ],
  ['the worker is missing', worker, faults.status(404), notLoaded],
  ['the worker throws', worker, script('throw 1'), notLoaded],
  ['the worker is silent for 30 s', worker, silence, notLoaded],
  ['a font is missing', font, faults.status(404), fontFailure('loaded')],
  ['a font is a page', font, faults.fallbackPage(), fontFailure('read')],
] as const;

test('the dialog says why a PDF failed, and a retry sends no second lead', async ({
  page,
  visit,
  host,
}) => {
  // Whatever once arrives is cached, and could not fail later.
  serveWorkerUncached(host);
  const mendFont = host.fail(font, faults.status(404));
  const mendLibrary = host.fail(library, faults.status(404));
  await page.clock.install();
  await openChecked(page, visit);
  const dialog = await fillReportForm(page);
  const alert = dialog.getByRole('alert');
  await expect.poll(() => page.workers().length).toBe(0);
  mendLibrary();

  for (const [index, [cause, file, fault, message]] of failures.entries()) {
    await test.step(cause, async () => {
      // So that the next message is known to come from the next attempt.
      if (index > 0) await alert.getByRole('button', { name: 'Dismiss' }).press('Enter');
      await expect(alert).toBeHidden();
      const mend = host.fail(file, fault);
      const started = timesRequested(host, worker);
      await dialog.getByRole('button', { name: 'Download my report' }).press('Enter');
      if (fault === silence) {
        await expect.poll(() => timesRequested(host, worker)).toBe(started + 1);
        await sendersDone(page);
        await page.clock.fastForward(30_000);
      }
      await expect(alert).toHaveText(message);
      await expect(alert).toBeInViewport();
      mend();
    });
  }

  mendFont();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Get My Report' }).press('Enter');
  await downloadReport(page);
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(resultsHeading(page)).toBeVisible();
  expect(await host.leads()).toHaveLength(1);
});
