// A result in the browser. Its words are in tests/result-screen.test.ts, and its PDF's in report.test.ts.
import type { Page } from '@playwright/test';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { engineFiles, timesRequested, withoutPdf } from './support/engine.ts';
import { readPdf } from '../tests/support/pdf.ts';
import {
  answerQuestions,
  chart,
  dashboardPath,
  expectAgreesWithScreen,
  expectScores,
  overview,
  plan,
  questionHeading,
  resultPath,
  resultsHeading,
} from './support/results.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: phone });

const dealership = 'ccaaaaN--NNN';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('after a sample check, a result has its own code, PDF and lead', async ({
  page,
  visit,
  host,
}) => {
  await visit(dashboardPath);
  await runCheck(page);
  expect(timesRequested(host, /\/SelfAssessment-/)).toBe(0);
  expect(timesRequested(host, engineFiles.scoring)).toBe(0);

  await visit(resultPath('ucaaaaN--NNN'));
  await expectScores(page, ['High 3–7', 'High 6–8', 'Low 2', 'Medium 2–5'], '5.5');
  await expect(await fillReportForm(page)).toContainText('with your answers and their result');
  const pdf = await readPdf((await downloadReport(page)).bytes);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAgreesWithScreen(page, pdf);
  for (const { text } of pdf.pages) expect(text).toContain('Based only on your answers.');
  expect(pdf.text).not.toContain('Sample result');

  const leads = await host.leads();
  expect(leads).toMatchObject([{ page: dashboardPath }]);
  expect(leads[0]?.assessment).toEqual({
    source: 'self',
    answers: '1.ucaaaaN--NNN',
    scores: {
      brand_alignment_risk: 7,
      product_description_risk: 8,
      data_extraction_risk: 2,
      inappropriate_responses_risk: 5,
    },
    overall: 5.5,
  });

  await page.getByRole('link', { name: 'Back to the sample check' }).click();
  await expectScores(page, ['Medium 6', 'Low 3', 'High 8', 'Medium 5'], '5.5');
  await expect(resultsHeading(page)).toBeFocused();
});

test('a link gives no score if it is damaged, of an unknown version, or too unsure', async ({
  page,
  visit,
  host,
}) => {
  withoutPdf(host);
  const messages = {
    '%': 'damaged',
    [`3.${dealership}`]: 'a version of the questions',
    '': 'damaged',
  };
  for (const [code, message] of Object.entries(messages)) {
    await visit(`${dashboardPath}#answers=${code}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('alert')).toBeInViewport();
    await expect(questionHeading(page, 1)).toBeVisible();
  }
  await answerQuestions(page, 'c');
  await expect(questionHeading(page, 2)).toBeFocused();

  await visit(resultPath('uuuuaaNN-NNN'));
  await expect(page.getByRole('heading', { name: 'Not enough information' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Book a call' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText(
    /\d\/10|\b(Low|Medium|High|Critical)\b|Timeline/,
    { useInnerText: true },
  );
});

test('ticked actions are rescored together, and the link holds them and the name', async ({
  page,
  context,
  visit,
  host,
}) => {
  withoutPdf(host);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(resultPath(dealership));
  const first = plan(page).getByRole('checkbox').nth(0);
  const second = plan(page).getByRole('checkbox').nth(1);
  const bars = chart(page).getByRole('listitem');
  await first.check();
  await expect(plan(page).getByRole('listitem').first()).toContainText(
    'Product Description Risk from 8 to 5',
  );
  await expect(bars).toContainText([
    '7 → Medium 6/10',
    '8 → Medium 5/10',
    'RiskLow 2/10',
    'RiskMedium 5/10',
  ]);
  await expect(chart(page).getByRole('status')).toContainText('Overall 5.5 becomes 4.5');
  await second.press('Space');
  await expect(bars).toContainText(['Medium 5/10', 'Medium 5/10', 'Low 2/10', 'Medium 4/10']);
  await expect(second).toBeFocused();
  await expect(overview(page)).toContainText('Overall5.5/10');

  await first.uncheck();
  await second.press('Space');
  await expect(bars).toContainText(['High 7/10', 'High 8/10', 'Low 2/10', 'Medium 5/10']);

  await test.step('a copied link has both, even after a change of answers', async () => {
    const name = '<img src=x> & “Bot” #1';
    await button(page, 'Name this system').press('Enter');
    await page.locator('input:focus').fill(name);
    await page.keyboard.press('Enter');
    await expect(button(page, 'Rename')).toBeFocused();
    await expect(page.getByRole('link', { name: 'Past results (1)' })).toBeVisible();
    await first.check();
    await page.getByText('Your answers', { exact: true }).click();
    await button(page, 'Change answer 2').click();
    await expect(questionHeading(page, 2)).toBeFocused();
    await button(page, 'Skip to my result').press('Enter');
    await button(page, 'Copy link').click();
    await expect(page.getByText('Link copied.')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(page.url());
    await expect(page.getByLabel('Link to this result')).toHaveValue(copied);

    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(copied);
    await expect(page.getByText(name, { exact: true })).toBeVisible();
    await expect(chart(page).getByRole('status')).toContainText('Overall 5.5 becomes 4.5');
  });
});

test('on a phone the verdict and the first action come first, and the rest is a tap away', async ({
  page,
  visit,
  host,
}) => {
  withoutPdf(host);
  // For a system that decides about people, the first thing to do is to find its legal class.
  for (const [letters, firstStep] of [
    ['cccccbNNNNNN', plan(page).getByRole('heading', { level: 3 }).first()],
    ['ccccccNNNNNN', overview(page).getByRole('link', { name: 'Find its legal class' })],
  ] as const) {
    await visit(resultPath(letters));
    await expect(firstStep).toBeVisible();
    await expect(page.getByText('A critical risk. Act this week.')).toBeInViewport();
    await expect(page.getByRole('link', { name: 'Book a call' })).toBeVisible();
    const main = await page.getByRole('main').boundingBox();
    const first = await firstStep.boundingBox();
    expect(main?.height).toBeLessThan(6.25 * phone.height);
    expect((first?.y ?? NaN) + (first?.height ?? NaN) - (main?.y ?? NaN)).toBeLessThan(
      1.35 * phone.height,
    );
  }

  const action = plan(page).getByRole('listitem').filter({ hasText: 'Enforce permissions' });
  await action.getByText('Steps, owner and evidence').click();
  await expect(action.getByText('Engineering lead, with Security')).toBeVisible();
  await expect(action.getByRole('link', { name: /^EU AI Act, Article 15/ })).toBeVisible();
  const data = page.getByRole('article', { name: 'Data Extraction Risk' });
  await expect(data.getByRole('listitem')).toHaveCount(3);
  await data.locator('summary', { hasText: 'The full working' }).press('Enter');
  await expect(data.getByText('10 points with no reduction give 10.')).toBeVisible();

  await test.step('the line that follows the ticks leaves the smallest screen to the actions', async () => {
    await page.setViewportSize({ width: 320, height: 568 });
    await action.getByRole('checkbox').check();
    const outcome = plan(page).getByText('Overall 10.0 becomes 9.8');
    await expect(outcome).toBeInViewport({ ratio: 1 });
    expect((await outcome.boundingBox())?.height).toBeLessThan(90);
  });

  await test.step('nothing overflows when the default font is 32 px', async () => {
    await page.setViewportSize(phone);
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    expect(await page.getByRole('main').evaluate(({ scrollWidth }) => scrollWidth)).toBe(
      phone.width,
    );
  });
});
