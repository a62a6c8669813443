// The edits that docs/content.md and docs/deploying.md tell a new owner to make.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { listFiles } from '#tools/budgets/built-site.ts';
import { readPdf } from '../tests/support/pdf.ts';
import { expectAccessible } from './support/axe.ts';
import { downloadReport, fillReportForm, openChecked } from './support/dashboard.ts';
import { builtFile, footerLink } from './support/offline.ts';
import { headerLink, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { edits, variants } from './support/variants.ts';

const { name, accent, newcomer } = edits;

test.use({ variant: variants.rebranded, serviceWorkers: 'block' });

test('no published file keeps the shipped name or accent', async ({ host }) => {
  const files = listFiles(host.root);
  const withText = (pattern) =>
    files.filter((file) => pattern.test(readFileSync(join(host.root, file), 'utf8')));

  expect(withText(/plumbline|#c2974a/i)).toEqual([]);
  expect(withText(new RegExp(name))).toEqual(
    expect.arrayContaining(['index.html', 'feed.xml', 'manifest.webmanifest']),
  );
  expect(withText(new RegExp(accent))).toContain('index.html');
});

test('both PDFs carry the new name', async ({ page, visit, host }) => {
  await openChecked(page, visit);
  await fillReportForm(page);

  for (const bytes of [
    (await downloadReport(page)).bytes,
    new Uint8Array(readFileSync(join(host.root, 'report.pdf'))),
  ]) {
    const everything = JSON.stringify(await readPdf(bytes));
    expect(everything).toContain(name);
    expect(everything).not.toMatch(/plumbline/i);
  }
});

test('the pages show the owner’s edits', async ({ page, visit }) => {
  await visit('/');

  await test.step('the firm’s name and logo head the page', async () => {
    await expect(page).toHaveTitle(new RegExp(name));
    const logo = page.getByRole('banner').getByRole('link', { name }).locator('img');
    await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  });

  await test.step('the new accent stays readable in both themes', async () => {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page, ['color-contrast']);
    }
  });

  await test.step('a menu entry that names a page’s file is current on that page', async () => {
    const entry = headerLink(page, 'Services');
    await expect(entry).not.toHaveAttribute('aria-current');
    await entry.click();
    await expect(entry).toHaveAttribute('aria-current', 'page');
    await expect(title(page)).toHaveText('Services');
  });

  await test.step('the footer leads to the imprint', async () => {
    await footerLink(page, '/imprint').filter({ hasText: 'Imprint' }).press('Enter');
    await expect(page.getByRole('main')).toContainText(
      /Nordlicht Prüfung AG\s*Musterweg 1\s*8000 Zürich/,
    );
  });

  await test.step('a photo that is dropped in shows at a size that fits', async () => {
    await visit('/about');
    const picture = page.getByRole('article').filter({ hasText: newcomer }).locator('img');
    await picture.scrollIntoViewIfNeeded();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await picture.evaluate((image) => image.currentSrc)).toMatch(
      /\/assets\/photo-.*-\d\d\d?-\w+\.webp$/,
    );
  });
});

test.describe('with every optional part left out', () => {
  test.use({ variant: variants.bare, serviceWorkers: 'allow' });

  // The build has already refused any link to a page or an anchor that is gone.
  test('no page offers them, and the addresses that remain still answer', async ({
    page,
    visit,
    host,
  }) => {
    const missing: string[] = [];
    page.on('response', (response) => response.status() === 404 && missing.push(response.url()));
    // Once the site is on the device, its pages are prepared one by one, this one after the event.
    await Promise.all([page.waitForResponse('**/data/insights/blog.json'), visit('/')]);
    expect(missing).toEqual([]);

    const textsIn = (file: string, selector: string) =>
      parse(String(builtFile(host.root, file)))
        .querySelectorAll(selector)
        .map(({ text }) => text);
    for (const file of ['index.html', 'about.html', 'services.html'])
      expect(textsIn(file, 'a, h2').join(), file).not.toMatch(
        /Event|Insights|Blog|Breach Brief|LinkedIn|Voices|Our Clients|Who We Serve|Team|Read more/,
      );
    await visit('/insights/blog');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Insights');
  });
});
