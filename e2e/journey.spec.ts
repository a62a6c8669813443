// From the home page to a PDF in the visitor's hands.
import type { Page } from '@playwright/test';
import * as durations from '#domain/durations.ts';
import { checkDone, runCheck, startCheck } from './support/dashboard.ts';
import { engineFiles, timesRequested } from './support/engine.ts';
import { firm } from './support/pages.ts';
import {
  dashboardPath,
  expectAgreesWithScreen,
  expectScores,
  getReport,
  overview,
  plan,
  resultPath,
} from './support/results.ts';
import { suspendTimers } from './support/screen.ts';
import { expect, installed, phone, test, visitor } from './support/test.ts';
import { variants } from './support/variants.ts';

const sampleScores = ['Medium 6', 'Low 3', 'High 8', 'Medium 5'];

async function expectWholeSample(page: Page) {
  await expectScores(page, sampleScores, '5.5');
  await expect(page.getByText('Recommended Timeline: 3-6 months')).toBeVisible();
  await expect(overview(page)).toContainText('4 risks identified across 4 key dimensions');
  await expect(overview(page)).toContainText('Worst risk8/10High Data Extraction Risk');
  const cards = page.getByRole('article');
  await expect(cards).toContainText([
    '6/10MediumBrand Alignment Risk',
    '3/10LowProduct Description Risk',
    '8/10HighData Extraction Risk',
    '5/10MediumInappropriate Responses Risk',
  ]);
  for (const card of await cards.all()) {
    await expect(card.getByRole('heading', { name: 'Risk Examples:' })).toBeVisible();
    await expect(card.getByRole('listitem')).toHaveCount(2);
  }
  await expect(plan(page).getByRole('listitem')).toHaveCount(4);
  await expect(page.getByRole('term')).toHaveText([
    'Company',
    'Industry',
    'Business Model',
    'Has Chatbot',
    'AI Integration Level',
  ]);
  await expect(page.getByRole('definition')).toContainText(['example.com', 'Yes']);
  for (const text of [
    'Sample result: your site was not contacted',
    'Website Analysis Summary',
    'Ready to Download Your Report?',
    'Professional AI safety assessment • PDF format • Direct download',
  ]) {
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  }
}

const loadedFiles = () =>
  performance
    .getEntriesByType('resource')
    .map(({ name }) => name)
    .join(' ');

test.describe('on a phone, with motion and the sample’s own pauses', () => {
  test.use({ viewport: phone, reducedMotion: 'no-preference', serviceWorkers: 'block' });

  test('an address leads to a sample result, a PDF and one lead', async ({ page, visit, host }) => {
    await suspendTimers(page, [durations.toast]);
    await visit('/');
    await page.locator(`main a[href="${dashboardPath}"]`).first().click();
    await startCheck(page);
    await checkDone(page);
    await expectWholeSample(page);

    const { name, pdf } = await getReport(page);
    await expect(page.getByText('PDF report downloaded successfully!')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('button', { name: 'Get My Report' })).toBeFocused();

    expect(name).toBe('AI-Safety-Report-Example-AG.pdf');
    await expectAgreesWithScreen(page, pdf);
    expect(pdf.text).toMatch(/Report ID \S+-\d{8}\b/);
    expect(pdf.links).toEqual(expect.arrayContaining([`mailto:${firm.email}`]));
    for (const { text } of pdf.pages) {
      expect(text).toContain('Sample result: your site was not contacted');
      expect(text).toContain('Confidential');
    }
    expect(await host.leads()).toMatchObject([
      {
        ...visitor,
        kind: 'report',
        page: dashboardPath,
        assessment: { source: 'sample', url: 'https://example.com/', overall: 5.5 },
      },
    ]);

    await test.step('one worker fetched the PDF library once, and the page never did', async () => {
      expect(page.workers()).toHaveLength(1);
      expect(await page.workers()[0]?.evaluate(loadedFiles)).toMatch(engineFiles.library);
      expect(await page.evaluate(loadedFiles)).not.toMatch(engineFiles.library);
      expect(timesRequested(host, engineFiles.library)).toBe(1);
    });
  });
});

test.describe('on a desktop, under a sub-path', () => {
  test.use({ variant: variants.sparse });

  test('the same way leads to the PDF, and never leaves the sub-path', async ({
    page,
    visit,
    host,
  }) => {
    await visit('/');
    await page.locator(`main a[href="/audit${dashboardPath}"]`).first().click();
    await runCheck(page);
    await expectScores(page, sampleScores, '5.5');
    await expectAgreesWithScreen(page, (await getReport(page)).pdf);
    await expect.poll(host.leads).toMatchObject([{ page: `/audit${dashboardPath}` }]);
    await expect(page.getByRole('dialog')).toBeHidden();

    await test.step('nor does a result’s link, on screen or in the PDF', async () => {
      const path = resultPath('ccaaaaN--NNN');
      await visit(path);
      await expect(page.getByLabel('Link to this result')).toHaveValue(host.url + path);
      expect((await getReport(page)).pdf.links).toContain(variants.sparse.settings.SITE_URL + path);
    });

    await installed(page);
    expect(host.requests.filter((request) => !request.includes(' /audit'))).toEqual([]);
  });
});
