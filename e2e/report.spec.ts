// The personal report: its form, its file and its lead.
import { execFileSync } from 'node:child_process';
import * as durations from '#domain/durations.ts';
import { readPdf, type Area } from '../tests/support/pdf.ts';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { engineFiles, gate } from './support/engine.ts';
import { faults } from './support/host.ts';
import { said, toInbox } from './support/leads.ts';
import {
  checkWithQpdf,
  dashboardPath,
  expectAgreesWithScreen,
  getReport,
  isMissing,
  resultsHeading,
  withoutSpaces,
} from './support/results.ts';
import { suspendTimers } from './support/screen.ts';
import { desktop, expect, phone, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test('the form asks for four things, leaves an earlier success behind, and closes on its button', async ({
  page,
  visit,
  host,
}) => {
  const success = page.getByText('AI safety scoping completed!');
  await suspendTimers(page, [durations.toast]);
  await visit(dashboardPath);
  await runCheck(page);
  await expect(success).toBeVisible();
  const dialog = await fillReportForm(page, {
    firstName: '',
    lastName: ' ',
    companyName: '',
    email: 'nope',
  });
  await expect(success).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Download my report' }).click();
  for (const subject of ['first name', 'last name', 'company name', 'email address']) {
    await expect(dialog.getByPlaceholder(`Enter your ${subject}`)).toHaveAttribute(
      'aria-invalid',
      'true',
    );
  }
  await expect(dialog.getByRole('textbox').first()).toBeFocused();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'Get My Report' })).toBeFocused();
  expect(await host.leads()).toEqual([]);
});

test('a late PDF library keeps the button busy, and repeats make one file', async ({
  page,
  visit,
  host,
}) => {
  const library = gate();
  host.fail(engineFiles.library, faults.until(library.opened));
  let downloads = 0;
  page.on('download', () => downloads++);
  await page.clock.install();
  await visit(dashboardPath);
  await runCheck(page);
  const dialog = await fillReportForm(page);
  await dialog.getByRole('button', { name: 'Download my report' }).dblclick();

  for (const [viewport, name] of [
    [phone, 'Generating...'],
    [desktop, 'Generating report...'],
  ] as const) {
    await page.setViewportSize(viewport);
    await expect(dialog.getByRole('button', { name, exact: true })).toBeDisabled();
    await page.keyboard.press('Enter');
  }
  await page.clock.fastForward(5000);
  library.open();
  await expect(dialog).toBeHidden();
  await expect.poll(() => downloads).toBe(1);
  expect(await host.leads()).toHaveLength(1);
});

test('the dialog closes when a lead arrives after its PDF and its first attempt', async ({
  page,
  visit,
  host,
}) => {
  const mend = host.fail(toInbox, faults.status(503));
  await visit(dashboardPath);
  await runCheck(page);
  const dialog = await fillReportForm(page);
  await downloadReport(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(dialog).toBeHidden();
  expect(await host.leads()).toHaveLength(1);
});

test('any name reaches the PDF, its file’s name and the lead, with pop-ups blocked', async ({
  page,
  visit,
  host,
}) => {
  const address = `https://example.com/${'w'.repeat(500)}`;
  const longest = 'W'.repeat(200);
  const names = [
    ['Zürich Société Čačak Łódź ООО Ромашка', 0, 'Zürich-Société-Čačak-Łódź-ООО-Ромашка'],
    [longest, 0, 'W'.repeat(120)],
    ['日本語株式会社🚀', 1, '日本語株式会社'],
  ] as const;
  await page.addInitScript(() => (window.open = () => null));
  await visit(dashboardPath);
  await runCheck(page, address);
  for (const [companyName, pictures, safe] of names) {
    const { name, bytes, pdf } = await getReport(page, { companyName });
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(name).toBe(`AI-Safety-Report-${safe}.pdf`);
    expect(Buffer.from(bytes).toString('latin1', 0, 4)).toBe('%PDF');
    expect(pdf.metadata.title).toContain(companyName);
    if (companyName === longest) expect(withoutSpaces(pdf.text)).toContain(longest);
    else expect(pdf.text).toContain(`Report ${companyName} Report ID`);
    expect(pdf.pages[0]?.pictures).toBe(pictures);
    expect(withoutSpaces(pdf.text)).toContain(address);
    for (const { text } of pdf.pages) expect(text).toContain('Confidential');
    await expectAgreesWithScreen(page, pdf);
  }
  expect((await host.leads()).map(({ companyName }) => companyName)).toEqual(
    names.map(([name]) => name),
  );

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save the PDF' }).click();
  expect((await downloading).suggestedFilename()).toBe('AI-Safety-Report-日本語株式会社.pdf');
  await expect(resultsHeading(page)).toBeVisible();

  const dialog = await fillReportForm(page, { companyName: 'W'.repeat(300) });
  await expect(dialog.getByRole('textbox', { name: 'Company name' })).toHaveAccessibleDescription(
    /200/,
  );
});

/** How far across an area of the first page there is light ink, in points. */
function inkWidth(path: string, { left, top, right, bottom }: Area) {
  const [x, y, width, height] = [left, top, right - left, bottom - top].map(Math.round) as [
    number,
    number,
    number,
    number,
  ];
  const crop = `-r 72 -l 1 -gray -x ${x} -y ${y} -W ${width} -H ${height}`.split(' ');
  const pixels = execFileSync('pdftoppm', [...crop, path]).subarray(-width * height);
  return pixels.reduce((most, grey, at) => (grey > 110 ? Math.max(most, at % width) : most), 0);
}

test('letters that the font lacks are drawn on the cover, and the file is sound with or without them', async ({
  page,
  visit,
}) => {
  test.skip(isMissing('pdftoppm') || isMissing('qpdf'), 'pdftoppm or qpdf is not installed');
  await visit(dashboardPath);
  await runCheck(page);
  const plain = await getReport(page, { companyName: 'Acme' });
  const name = plain.pdf.pages[0]?.items.find(({ text }) => text === 'Acme') as Area;
  const afterName = { ...name, left: name.right + 2, right: 470 };
  expect(inkWidth(plain.path, afterName)).toBe(0);
  expect(checkWithQpdf(plain.path)).toContain('No syntax');

  for (const letters of ['Ромашка', '日本語株式会社', '🚀']) {
    const { path } = await getReport(page, { companyName: `Acme ${letters}` });
    expect(inkWidth(path, afterName), letters).toBeGreaterThan(12 * Array.from(letters).length);
    expect(checkWithQpdf(path), letters).toContain('No syntax');
  }
});

for (const [inbox, fault, notice] of [
  ['is missing', faults.status(404), 'Your details were not sent'],
  ['is failing', faults.status(503, { 'Retry-After': '120' }), 'Waiting to be sent'],
] as const) {
  test(`the PDF is delivered when the inbox ${inbox}, and the visitor is told`, async ({
    page,
    visit,
    host,
  }) => {
    const mend = host.fail(/^POST/, fault);
    await visit(dashboardPath);
    await runCheck(page);
    const dialog = await fillReportForm(page);
    expect((await readPdf((await downloadReport(page)).bytes)).text).toContain(visitor.companyName);
    await expect(dialog.getByRole('alert')).toContainText(notice);
    await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
    await expect(dialog.getByRole('textbox', { name: 'Email' })).toHaveValue(visitor.email);

    mend();
    await downloadReport(page);
    await expect(dialog).toBeHidden();
    expect(await host.leads()).toHaveLength(1);
  });
}

test('the PDF does not wait for an inbox that never answers', async ({ page, visit, host }) => {
  host.fail(/^POST/, faults.hang());
  await visit(dashboardPath);
  await runCheck(page);
  await fillReportForm(page);
  await downloadReport(page);
  await expect(page.getByText('PDF report downloaded successfully!')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveCount(0);
});
