import type { Page } from '@playwright/test';
import { submitToDownload } from '#domain/durations.ts';
import { english } from '../tests/support/messages.ts';
import { expectAccessibleEverywhere, narrowest } from './support/axe.ts';
import { checkDone, downloadReport, fillReportForm, startCheck } from './support/dashboard.ts';
import { engineFiles, holdWorker, withoutPdf } from './support/engine.ts';
import { faults, gate } from './support/host.ts';
import {
  addressField,
  answerQuestions,
  dashboardPath,
  plan,
  resultPath,
  startWithSaved,
} from './support/results.ts';
import { holdNextTimer, suspendTimers } from './support/screen.ts';
import { desktop, expect, fillLead, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: narrowest });

/** Waits for a text, then checks the state in both themes and at every width. */
async function audit(page: Page, text: string) {
  await test.step(text, async () => {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await expectAccessibleEverywhere(page, { widths: [narrowest, desktop], hasNewShell: false });
  });
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

// An audit takes seconds, in which a state must stay put.
test.beforeEach(({ page }) => suspendTimers(page, [5000, 10_000, 30_000]));

test('each step of the check is accessible', async ({ page, visit, host }) => {
  withoutPdf(host);
  const worker = holdWorker(page, host);
  const mend = host.fail(engineFiles.worker, faults.status(404));
  await visit(dashboardPath);
  await startCheck(page);
  await expect(page.getByText('Analysis failed')).toBeVisible();
  await addressField(page).clear();
  await addressField(page).press('Enter');
  await audit(page, 'Please enter a website URL');
  mend();
  await startCheck(page, `${'w'.repeat(60)}.example.com`);
  // The second stage has all that the first has, and a step that is done.
  await worker.answer();
  await audit(page, 'Performing Safety Scoping...');
  await worker.answer();
  await checkDone(page);
  await audit(page, 'AI Safety Risk Dashboard');
});

test('a result with no score, and each state of its report form, are accessible', async ({
  page,
  visit,
  host,
}) => {
  const refusal = gate();
  const mend = host.fail(engineFiles.library, (response) =>
    refusal.opened.then(() => response.writeHead(404).end()),
  );
  host.fail(/^POST/, faults.status(404));
  await visit(resultPath('uuuuuuuuuuuu'));
  await expect(page.getByRole('link', { name: 'Book a call' })).toBeVisible();
  await audit(page, 'Not enough information');
  const dialog = await fillReportForm(page, { email: '' });
  await press(page, 'Download my report');
  await audit(page, english.fieldProblems.missing.email);
  await fillLead(dialog);
  const sending = page.waitForRequest(/api\/leads$/);
  await press(page, 'Download my report');
  expect((await sending).postDataJSON().assessment).toEqual({
    source: 'self',
    answers: '1.uuuuuuuuuuuu',
  });
  await audit(page, 'Generating');
  refusal.open();
  await audit(page, 'PDF library failed to load');
  mend();
  await downloadReport(page);
  await audit(page, 'Save the PDF');
});

test('each state of the sample’s dialog is accessible', async ({ page, visit, host }) => {
  const refusal = gate();
  const mend = host.fail(/^HEAD/, (response) =>
    refusal.opened.then(() => response.writeHead(404).end()),
  );
  await page.addInitScript(() => (window.open = () => null));
  await visit('/services');
  await press(page, 'Download a sample report');
  await audit(page, 'Download Your AI Safety Report');
  await fillLead(page.getByRole('dialog'));
  // The thanks differ from the next state only in their words.
  const endThanks = await holdNextTimer(page, submitToDownload);
  await press(page, 'Download the report');
  await endThanks();
  await audit(page, 'Preparing Download');
  refusal.open();
  await audit(page, 'Download Unavailable');
  mend();
  await press(page, 'Try again');
  await audit(page, 'Open the report');
});

test('the questions are accessible', async ({ page, visit, host }) => {
  const mend = host.fail(/\/SelfAssessment-/, faults.status(503));
  await visit(resultPath('damaged'));
  await audit(page, 'The questions could not be loaded');
  mend();
  await press(page, 'Try again');
  await answerQuestions(page, 'c');
  await press(page, 'Next');
  await expect(page.getByText('This link is damaged')).toBeVisible();
  await audit(page, 'Please choose an answer');
  await press(page, 'Start again');
  await audit(page, 'Your answers were cleared');
});

test('the legal questions, both results and past results are accessible', async ({
  page,
  visit,
  host,
}) => {
  withoutPdf(host);
  await startWithSaved(page, { results: [{ code: '1.ccaaaaN--NNN' }] });
  await visit(`${dashboardPath}#answers=2.Ranker.0.a_b_x_b_z_a_a_z.ubbcccPYNYNY&change=uses`);
  await audit(page, 'What is it meant for?');
  await press(page, 'Skip to my result');
  await press(page, 'Rename');
  await plan(page).getByRole('checkbox').first().check();
  await expect(page.getByRole('link', { name: 'Book a call' })).toBeVisible();
  // One of each kind, by its label.
  await page.locator('main summary').evaluateAll((all) => {
    const kinds = new Map(
      all.toReversed().map((each) => [each.textContent.replace(/\d/g, ''), each]),
    );
    for (const summary of kinds.values()) summary.parentElement.setAttribute('open', '');
  });
  await audit(page, 'becomes');
  await page.getByRole('link', { name: 'Past results (2)' }).click();
  await page.getByText('Compare with the latest').click();
  await audit(page, 'This result');
});
