import type { Page } from '@playwright/test';
import * as durations from '#domain/durations.ts';
import { startCheck } from './support/dashboard.ts';
import {
  engineFiles,
  holdWorker,
  skipPauses,
  timesRequested,
  withoutPdf,
} from './support/engine.ts';
import { faults, gate } from './support/host.ts';
import { goToOtherShortPage } from './support/leads.ts';
import { addressField, dashboardPath, resultsHeading } from './support/results.ts';
import { suspendTimers } from './support/screen.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: phone });
test.beforeEach(({ host }) => void withoutPdf(host));

test.describe('leaving the page', () => {
  async function leave(page: Page) {
    await goToOtherShortPage(page);
    await expect(addressField(page)).toBeHidden();
  }

  test('abandons the run quietly, and the next one works', async ({ page, visit, host }) => {
    await suspendTimers(page, [durations.toast]);
    const worker = holdWorker(page, host);
    await visit(dashboardPath);
    await startCheck(page);
    await worker.answer();
    await expect(page.getByText('Website analysis completed!')).toBeVisible();
    await leave(page);
    await worker.answer();

    await page.goBack();
    await expect(addressField(page)).toBeEnabled();
    await expect(page.getByText(/completed!|failed/)).toHaveCount(0);
    await startCheck(page);
    await worker.answer();
    await worker.answer();
    await expect(resultsHeading(page)).toBeVisible();
  });

  test('keeps a failure of the abandoned run to itself', async ({ page, visit, host }) => {
    const left = gate();
    host.fail(engineFiles.worker, (response) =>
      left.opened.then(() => response.writeHead(404).end()),
    );
    await page.addInitScript(() => {
      Worker.prototype.terminate = () => void Object.assign(window, { hasEndedWorker: true });
    });
    await visit(dashboardPath);
    await startCheck(page);
    await expect.poll(() => timesRequested(host, engineFiles.worker)).toBe(1);
    await leave(page);
    left.open();
    // The worker is ended in the same task as the run fails, and the next frame would show a toast.
    await expect.poll(() => page.evaluate(() => 'hasEndedWorker' in window)).toBe(true);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test.describe('a failure returns to the address, and trying again works', () => {
  async function expectFailure(page: Page, message: string) {
    await expect(page.getByRole('alert')).toHaveText(`${message}: Please try again later`);
    await expect(addressField(page)).toHaveValue('example.com');
    await expect(addressField(page)).toBeFocused();
  }

  async function expectRetryToWork(page: Page) {
    await page.keyboard.press('Enter');
    await expect(resultsHeading(page)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }

  test('when the worker is missing, throws as it starts, or dies', async ({
    page,
    visit,
    host,
  }) => {
    await page.clock.install();
    host.fail(engineFiles.worker, faults.status(404));
    await visit(dashboardPath);
    await startCheck(page);
    await expectFailure(page, 'Analysis failed');

    host.fail(engineFiles.worker, faults.body('text/javascript', 'throw 1'));
    const started = timesRequested(host, engineFiles.worker);
    await page.keyboard.press('Enter');
    await expect.poll(() => timesRequested(host, engineFiles.worker)).toBe(started + 1);
    await expectFailure(page, 'Analysis failed');

    const worker = holdWorker(page, host);
    await page.keyboard.press('Enter');
    await worker.answer();
    await (await worker.waiting()).evaluate(() => void Promise.resolve().then(() => close()));
    await page.clock.fastForward(30_000);
    await expectFailure(page, 'Safety scoping failed');

    skipPauses(host);
    await expectRetryToWork(page);
  });

  test('when the code is lost, and one reload has not brought it', async ({
    page,
    visit,
    host,
  }) => {
    skipPauses(host);
    const mend = host.fail(/\/SampleResults-/, faults.status(503));
    const documentRequest = new RegExp(`^GET ${dashboardPath}$`);
    await visit(dashboardPath);
    host.fail(documentRequest, faults.delay(300));
    await page.evaluate(() =>
      addEventListener('pagehide', () => sessionStorage.setItem('left', document.body.innerText)),
    );
    await startCheck(page);
    await expect(page.getByRole('alert')).toHaveText('Analysis failed: Please try again later');
    await expect(addressField(page)).toHaveValue('example.com');
    expect(timesRequested(host, documentRequest)).toBe(2);
    // The reload might have helped, so no failure is shown while it is under way.
    const textLeft = await page.evaluate(() => sessionStorage.getItem('left'));
    expect(textLeft).toContain('Starting...');
    expect(textLeft).not.toContain('Analysis failed');
    mend();
    // Until the visitor acts, a reloaded page may move the focus to restore their place.
    await page.keyboard.press('Shift');
    await addressField(page).focus();
    await expectRetryToWork(page);
  });
});
