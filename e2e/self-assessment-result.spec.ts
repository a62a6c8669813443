import { layoutFaults } from '../tests/support/pdf.ts';
import { downloadReport, fillReportForm } from './support/dashboard.ts';
import {
  answerQuestions,
  chart,
  dashboardPath,
  expectAgreesWithScreen,
  expectScores,
  getReport,
  overview,
  plan,
  questionHeading,
  resultPath,
  resultsHeading,
  selfOffer,
} from './support/results.ts';
import { expect, installed, phone, test } from './support/test.ts';

const dealership = 'ccaaaaN--NNN';

test.describe('online', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [name, letters, scores, overall, timeline] of [
    ['best', 'aaaaaaY--YYY', 'Low 1, Low 1, Low 1, Low 1', '1.0', 'At the next change'],
    [
      'worst',
      'ccccccNNNNNN',
      'Critical 10, Critical 10, Critical 10, Critical 10',
      '10.0',
      'This week',
    ],
  ] as const) {
    test(`the ${name} answers make a PDF that agrees with the screen`, async ({ page, visit }) => {
      await visit(resultPath(letters));
      await expectScores(page, scores.split(', '), overall);
      await expect(plan(page)).toContainText(`Recommended Timeline: ${timeline}`);
      const { pdf } = await getReport(page);
      await expectAgreesWithScreen(page, pdf);
      for (const { text } of pdf.pages) expect(text).toContain('Based only on your answers.');
      expect(pdf.text).not.toContain('Sample result');
    });
  }

  test('the lead carries the result, as the form says, and no fragment', async ({
    page,
    visit,
    host,
  }) => {
    await visit(resultPath(dealership));
    await expect(await fillReportForm(page)).toContainText('with your answers and their result');
    await downloadReport(page);
    await expect.poll(host.leads).toHaveLength(1);
    const [lead] = await host.leads();
    expect(lead?.page).toBe(dashboardPath);
    expect(lead?.assessment).toEqual({
      source: 'self',
      answers: `1.${dealership}`,
      scores: {
        brand_alignment_risk: 7,
        product_description_risk: 8,
        data_extraction_risk: 2,
        inappropriate_responses_risk: 5,
      },
      overall: 5.5,
    });
  });

  test('Not sure counts as the worst, and shows a range here and in the PDF', async ({
    page,
    visit,
    host,
  }) => {
    await visit(resultPath('ucaaaaN--NNN'));
    await expectScores(page, ['High 3–7', 'High 6–8', 'Low 2', 'Medium 2–5'], '5.5');
    await expect(plan(page)).toContainText('Find out');
    await expectAgreesWithScreen(page, (await getReport(page)).pdf);
    await expect.poll(host.leads).toMatchObject([{ assessment: { overall: 5.5 } }]);
  });

  test('four Not sures give no score on screen, in the PDF or in the lead', async ({
    page,
    visit,
    host,
  }) => {
    const verdict = /\d\/10|\b(Low|Medium|High|Critical)\b|Timeline/;
    await visit(resultPath('uuuuaaNN-NNN'));
    await expect(page.getByRole('heading', { name: 'Not enough information' })).toBeFocused();
    await expect(page.getByRole('main')).not.toContainText(verdict, { useInnerText: true });

    const { pdf } = await getReport(page);
    expect(pdf.text).toContain('Not enough information');
    expect(pdf.text.split('Method')[0]).not.toMatch(verdict);
    expect(layoutFaults(pdf)).toEqual([]);
    await expect.poll(host.leads).toHaveLength(1);
    expect((await host.leads())[0]?.assessment).toEqual({
      source: 'self',
      answers: '1.uuuuaaNN-NNN',
    });
  });

  test('a damaged link or an unknown version gets a message and the questions', async ({
    page,
    visit,
  }) => {
    const messages = {
      '1.ccaaaaN--NN': 'damaged',
      '%': 'damaged',
      '': 'damaged',
      [`3.${dealership}`]: 'a version of the questions',
    };
    for (const [code, message] of Object.entries(messages)) {
      await page.goto('about:blank');
      await visit(`${dashboardPath}#answers=${code}`);
      await expect(page.getByRole('alert')).toContainText(message);
      await expect(page.getByRole('alert')).toBeInViewport();
      await expect(questionHeading(page, 1)).toBeVisible();
    }
    await answerQuestions(page, dealership);
    await expect(resultsHeading(page)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('ticked actions are rescored together, beside the result', async ({ page, visit }) => {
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
    await second.check();
    await expect(bars).toContainText(['Medium 5/10', 'Medium 5/10', 'Low 2/10', 'Medium 4/10']);
    await expect(second).toBeFocused();
    await expect(overview(page)).toContainText('Overall5.5/10');

    await first.uncheck();
    await second.uncheck();
    await expect(bars).toContainText(['High 7/10', 'High 8/10', 'Low 2/10', 'Medium 5/10']);
  });

  test('on a phone the verdict and the first action come first, and the rest is a tap away', async ({
    page,
    visit,
  }) => {
    await page.setViewportSize(phone);
    // For a system that decides about people, the first thing to do is to find its legal class.
    for (const [letters, firstStep] of [
      ['cccccbNNNNNN', plan(page).getByRole('heading', { level: 3 }).first()],
      ['ccccccNNNNNN', overview(page).getByRole('link', { name: 'Find its legal class' })],
    ] as const) {
      await page.goto('about:blank');
      await visit(resultPath(letters));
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
    await data.getByText('The full working').click();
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

  test('the link can be copied', async ({ page, context, visit }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await visit(resultPath(dealership));
    await page.getByRole('button', { name: 'Copy link' }).click();
    await expect(page.getByText('Link copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  });
});

test('with the server stopped, the questions, a link and the PDF all work', async ({
  page,
  visit,
  host,
}) => {
  await visit('/');
  await installed(page);
  await host.stop();
  await visit(dashboardPath);
  await selfOffer(page).click();
  await answerQuestions(page, dealership);
  await expectScores(page, ['High 7', 'High 8', 'Low 2', 'Medium 5'], '5.5');

  await page.goto('about:blank');
  await visit(resultPath('abbccaPYNYNY'));
  await expectScores(page, ['High 7', 'Medium 5', 'Critical 9', 'Low 2'], '5.8');
  const { pdf } = await getReport(page);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Waiting to be sent');
  await page.keyboard.press('Escape');
  await expectAgreesWithScreen(page, pdf);
});
