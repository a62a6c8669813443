// From the home page to a PDF in the visitor's hands.
import { readPdf } from '../tests/support/pdf.ts';
import {
  checkDone,
  downloadReport,
  fillReportForm,
  runCheck,
  startCheck,
} from './support/dashboard.ts';
import { firm } from './support/pages.ts';
import {
  dashboardPath,
  expectAgreesWithScreen,
  expectScores,
  getReport,
  resultPath,
  resultsHeading,
} from './support/results.ts';
import { desktop, expect, phone, test, visitor } from './support/test.ts';
import { variants } from './support/variants.ts';

test.use({ reducedMotion: 'no-preference' });

const sampleScores = ['Medium 6', 'Low 3', 'High 8', 'Medium 5'];

for (const viewport of [phone, desktop]) {
  test(`an address leads to a PDF and one lead at ${viewport.width} px`, async ({
    page,
    visit,
    host,
  }) => {
    await page.setViewportSize(viewport);
    await visit('/');
    await page.locator(`main a[href="${dashboardPath}"]`).first().click();
    await startCheck(page);
    await checkDone(page);
    await expectScores(page, sampleScores, '5.5');
    await expect(page.getByText('Recommended Timeline: 3-6 months')).toBeVisible();

    await fillReportForm(page);
    const { name, bytes } = await downloadReport(page);
    await expect(page.getByText('PDF report downloaded successfully!')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('button', { name: 'Get My Report' })).toBeFocused();

    expect(name).toBe('AI-Safety-Report-Example-AG.pdf');
    const pdf = await readPdf(bytes);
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
  });
}

test.describe('under a sub-path', () => {
  test.use({ variant: variants.sparse });

  test('the same way leads to the PDF', async ({ page, visit, host }) => {
    await visit('/');
    await page.locator(`main a[href="/audit${dashboardPath}"]`).first().click();
    await runCheck(page);
    await expectScores(page, sampleScores, '5.5');
    await expectAgreesWithScreen(page, (await getReport(page)).pdf);
    await expect.poll(host.leads).toMatchObject([{ page: `/audit${dashboardPath}` }]);
    expect(host.requests.filter((request) => !request.includes(' /audit'))).toEqual([]);
  });

  test('a result’s link keeps the sub-path, on screen and in the PDF', async ({
    page,
    visit,
    host,
  }) => {
    const path = resultPath('ccaaaaN--NNN');
    await visit(path);
    await expect(resultsHeading(page)).toBeVisible();
    await expect(page.getByLabel('Link to this result')).toHaveValue(host.url + path);
    expect((await getReport(page)).pdf.links).toContain(variants.sparse.settings.SITE_URL + path);
  });
});
