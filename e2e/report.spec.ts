// The personal report: its form, its file and its lead.
import { execFileSync } from 'node:child_process';
import * as durations from '#domain/durations.ts';
import { layoutFaults, readPdf, type Area } from '../tests/support/pdf.ts';
import { downloadReport, fillReportForm, openChecked, runCheck } from './support/dashboard.ts';
import { engineFiles } from './support/engine.ts';
import { faults, gate } from './support/host.ts';
import { field, said, sendersDone, toInbox } from './support/leads.ts';
import {
  checkWithQpdf,
  dashboardPath,
  isMissing,
  resultsHeading,
  withoutSpaces,
} from './support/results.ts';
import { hold, suspendTimers } from './support/screen.ts';
import { desktop, expect, fillLead, phone, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: phone });

test('the form is checked, and then waits for a late PDF library', async ({
  page,
  visit,
  host,
}) => {
  const releaseLibrary = hold(host, engineFiles.library);
  let downloads = 0;
  page.on('download', () => downloads++);
  await page.clock.install();
  await suspendTimers(page, [durations.toast]);
  await visit(dashboardPath);
  await runCheck(page);
  const opener = page.getByRole('button', { name: 'Get My Report' });
  const dialog = page.getByRole('dialog');
  const submit = dialog.getByRole('button', { name: 'Download my report' });

  await test.step('it leaves an earlier success behind', async () => {
    const success = page.getByText('AI safety scoping completed!');
    await expect(success).toBeVisible();
    await fillReportForm(page, { firstName: '', lastName: ' ', companyName: '', email: 'nope' });
    await expect(success).toHaveCount(0);
  });

  await test.step('it asks for four things, and closes on its button', async () => {
    await submit.click();
    for (const subject of ['first name', 'last name', 'company name', 'email address']) {
      await expect(dialog.getByPlaceholder(`Enter your ${subject}`)).toHaveAttribute(
        'aria-invalid',
        'true',
      );
    }
    await expect(dialog.getByRole('textbox').first()).toBeFocused();
    await field(dialog, 'Company name').fill('W'.repeat(300));
    await expect(field(dialog, 'Company name')).toHaveAccessibleDescription(/200/);
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(opener).toBeFocused();
    expect(await host.leads()).toEqual([]);
  });

  await test.step('its button stays busy', async () => {
    await page.keyboard.press('Enter');
    await fillLead(dialog);
    await submit.dblclick();
    for (const [viewport, name] of [
      [phone, 'Generating...'],
      [desktop, 'Generating report...'],
    ] as const) {
      await page.setViewportSize(viewport);
      await expect(dialog.getByRole('button', { name, exact: true })).toBeDisabled();
      await page.keyboard.press('Enter');
    }
    await expect.poll(host.leads).toHaveLength(1);
    await sendersDone(page);
    await page.clock.fastForward(5000);
  });

  await test.step('it can close and reopen meanwhile, and ends with one file and one lead', async () => {
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await opener.press('Enter');
    await expect(dialog).toBeVisible();
    releaseLibrary();
    await expect(dialog).toBeHidden();
    await expect(page.getByRole('link', { name: 'Save the PDF' })).toBeVisible();
    await expect.poll(() => downloads).toBe(1);
    expect(await host.leads()).toHaveLength(1);
  });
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

test('any name reaches the PDF’s cover, its file’s name and the lead, with pop-ups blocked', async ({
  page,
  visit,
  host,
}) => {
  test.skip(isMissing('pdftoppm') || isMissing('qpdf'), 'pdftoppm or qpdf is not installed');
  const address = `https://example.com/${'w'.repeat(500)}`;
  // The font has the first two names' letters, and the browser draws the others.
  const names = [
    ['Acme', 0, 'Acme'],
    ['Acme Ромашка', 0, 'Acme-Ромашка'],
    ['Acme 🚀', 1, 'Acme'],
    ['Acme 日本語株式会社', 1, 'Acme-日本語株式会社'],
  ] as const;
  await page.addInitScript(() => (window.open = () => null));
  await openChecked(page, visit, address);
  const dialog = await fillReportForm(page);
  let afterAcme: Area | undefined;

  for (const [companyName, pictures, safe] of names) {
    await test.step(companyName, async () => {
      // The last dialog gave the focus back to its opener.
      if (afterAcme) await page.keyboard.press('Enter');
      await field(dialog, 'Company name').fill(companyName);
      const { name, path, bytes } = await downloadReport(page);
      await expect(dialog).toBeHidden();
      expect(name).toBe(`AI-Safety-Report-${safe}.pdf`);
      expect(checkWithQpdf(path)).toContain('No syntax');

      const pdf = await readPdf(bytes);
      expect(pdf.metadata.title).toContain(companyName);
      expect(pdf.text).toContain(`Report ${companyName} Report ID`);
      expect(pdf.pages[0]?.pictures).toBe(pictures);
      expect(withoutSpaces(pdf.text)).toContain(address);
      expect(layoutFaults(pdf)).toEqual([]);

      const acme = pdf.pages[0]?.items.find(({ text }) => text === 'Acme') as Area;
      afterAcme ??= { ...acme, left: acme.right + 2, right: 470 };
      const letters = Array.from(companyName.slice('Acme '.length)).length;
      if (letters) expect(inkWidth(path, afterAcme)).toBeGreaterThan(12 * letters);
      else expect(inkWidth(path, afterAcme)).toBe(0);
    });
  }
  expect((await host.leads()).map(({ companyName }) => companyName)).toEqual(
    names.map(([name]) => name),
  );

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save the PDF' }).click();
  expect((await downloading).suggestedFilename()).toBe('AI-Safety-Report-Acme-日本語株式会社.pdf');
  await expect(resultsHeading(page)).toBeVisible();
});

test('the PDF is delivered whatever the inbox does', async ({ page, visit, host }) => {
  const deliveryTimeLimit = 15_000;
  await suspendTimers(page, [durations.toast, deliveryTimeLimit]);
  await openChecked(page, visit);
  const dialog = await fillReportForm(page);
  const answer = gate();

  async function expectNotice(notice: string) {
    await expect(dialog.getByRole('alert')).toContainText(notice);
    await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
    await expect(field(dialog, 'Email')).toHaveValue(visitor.email);
  }

  await test.step('it does not wait for an answer, and the visitor hears of a refusal', async () => {
    const mend = host.fail(toInbox, (response) =>
      answer.opened.then(() => response.writeHead(404).end()),
    );
    const { bytes } = await downloadReport(page);
    await expect(page.getByText('PDF report downloaded successfully!')).toBeVisible();
    await expect(dialog.getByRole('alert')).toHaveCount(0);
    answer.open();
    await expectNotice(said.failed);
    expect((await readPdf(bytes)).text).toContain(visitor.companyName);
    mend();
  });

  await test.step('a lead waits for a failing inbox, and a second download sends it', async () => {
    const mend = host.fail(toInbox, faults.status(503, { 'Retry-After': '120' }));
    await downloadReport(page);
    await expectNotice(said.queued);
    mend();
    await downloadReport(page);
    await expect(dialog).toBeHidden();
    expect(await host.leads()).toHaveLength(1);
  });

  await test.step('the dialog closes when a waiting lead arrives by itself', async () => {
    const mend = host.fail(toInbox, faults.status(503));
    await page.getByRole('button', { name: 'Get My Report' }).press('Enter');
    await field(dialog, 'Company name').fill('Another AG');
    await downloadReport(page);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    mend();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(dialog).toBeHidden();
    expect(await host.leads()).toHaveLength(2);
  });
});
