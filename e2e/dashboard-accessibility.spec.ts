import type { Page } from '@playwright/test';
import { expectAccessibleEverywhere } from './support/axe.ts';
import { downloadReport, fillReportForm, startCheck } from './support/dashboard.ts';
import { engineFiles, gate, holdWorker } from './support/engine.ts';
import { faults } from './support/host.ts';
import {
  addressField,
  answerQuestions,
  dashboardPath,
  plan,
  resultPath,
  selfOffer,
} from './support/results.ts';
import { suspendTimers } from './support/screen.ts';
import { desktop, expect, fillLead, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

/** Waits for a text, then checks the state in both themes and at every width. */
async function audit(page: Page, text: string) {
  await test.step(text, async () => {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await expectAccessibleEverywhere(page, { widths: [phone, desktop], hasNewShell: false });
  });
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

// An audit takes seconds, in which a state must stay put.
test.beforeEach(({ page }) => suspendTimers(page, [5000, 10_000, 30_000]));

test('each step of the check is accessible', async ({ page, visit, host }) => {
  const worker = holdWorker(page, host);
  await visit(dashboardPath);
  await audit(page, 'Enter your website URL');
  await addressField(page).press('Enter');
  await audit(page, 'Please enter a website URL');
  const mend = host.fail(engineFiles.worker, faults.status(404));
  await startCheck(page);
  await audit(page, 'Analysis failed');
  mend();
  await startCheck(page, `${'w'.repeat(60)}.example.com`);
  await audit(page, 'Analyzing Website...');
  await worker.answer();
  await audit(page, 'Performing Safety Scoping...');
  await worker.answer();
  await audit(page, 'AI Safety Risk Dashboard');
});

test('each state of the report form is accessible', async ({ page, visit, host }) => {
  const refusal = gate();
  const mend = host.fail(engineFiles.library, (response) =>
    refusal.opened.then(() => response.writeHead(404).end()),
  );
  host.fail(/^POST/, faults.status(404));
  await visit(resultPath('aaaaaaY--YYY'));
  const dialog = await fillReportForm(page, { email: '' });
  await press(page, 'Download my report');
  await audit(page, 'Get your personalized AI Safety Report');
  await fillLead(dialog);
  await press(page, 'Download my report');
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
  await press(page, 'Download the report');
  await audit(page, 'Preparing Download');
  refusal.open();
  await audit(page, 'Download Unavailable');
  mend();
  await press(page, 'Try again');
  await audit(page, 'Open the report');

  await suspendTimers(page, [1500]);
  await visit('/services');
  await press(page, 'Download a sample report');
  await fillLead(page.getByRole('dialog'));
  await press(page, 'Download the report');
  await audit(page, 'Thank you!');
});

test('the questions are accessible', async ({ page, visit, host }) => {
  const mend = host.fail(/\/SelfAssessment-/, faults.status(503));
  await visit(dashboardPath);
  await selfOffer(page).click();
  await audit(page, 'The questions could not be loaded');
  mend();
  await press(page, 'Try again');
  await answerQuestions(page, 'ccccccNN');
  await press(page, 'Next');
  await audit(page, 'Please choose an answer');
  await press(page, 'Start again');
  await audit(page, 'Your answers were cleared');
  await visit(resultPath('damaged'));
  await audit(page, 'This link is damaged');
});

test('a self-assessment’s results are accessible', async ({ page, visit }) => {
  await visit(resultPath('ubbccaPYNYNY'));
  await plan(page).getByRole('checkbox').first().check();
  for (const summary of await page.locator('main summary').all()) await summary.click();
  await audit(page, 'becomes');
  await visit(resultPath('uuuuuuuuuuuu'));
  await audit(page, 'Not enough information');
});

test('the legal questions, both results and past results are accessible', async ({
  page,
  visit,
}) => {
  await visit(`${dashboardPath}#answers=2.Ranker.0.a_b_x_b_z_a_a_z.abbcacYY-YYY&change=uses`);
  await audit(page, 'What is it meant for?');
  await press(page, 'Skip to my result');
  await press(page, 'Rename');
  await audit(page, 'Book a call');
  await visit(`${dashboardPath}#answers=1.ccaaaaN--NNN&change=1`);
  await press(page, 'Skip to my result');
  await page.getByRole('link', { name: 'Past results (2)' }).click();
  await page.getByText('Compare with the latest').click();
  await audit(page, 'This result');
});
