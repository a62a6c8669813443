// The edits that docs/content.md and docs/deploying.md tell a new owner to make.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '#tools/budgets/built-site.ts';
import { readPdf } from '../tests/support/pdf.ts';
import { expectAccessible } from './support/axe.ts';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { headerLink } from './support/screen.ts';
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
  await visit('/assess-your-website');
  await runCheck(page);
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

test('a photo that is dropped in shows at a size that fits', async ({ page, visit }) => {
  await visit('/about');
  const picture = page.getByRole('article').filter({ hasText: newcomer }).locator('img');
  await picture.scrollIntoViewIfNeeded();

  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect(await picture.evaluate((image) => image.currentSrc)).toMatch(
    /\/assets\/photo-.*-\d\d\d?-\w+\.webp$/,
  );
});

test('a menu entry that names a page’s file is current on that page', async ({ page, visit }) => {
  await visit('/');
  const entry = headerLink(page, 'Services');
  await expect(entry).not.toHaveAttribute('aria-current');
  await entry.click();
  await expect(entry).toHaveAttribute('aria-current', 'page');
});

test('the new accent stays readable in both themes', async ({ page, visit }) => {
  await visit('/');
  await expect(page).toHaveTitle(new RegExp(name));
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, ['color-contrast']);
  }
});

test('the firm’s logo heads the page, and the footer leads to its imprint', async ({
  page,
  visit,
}) => {
  await visit('/');
  const logo = page.getByRole('banner').getByRole('link', { name: edits.name }).locator('img');
  await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await page.getByRole('contentinfo').getByRole('link', { name: 'Imprint' }).click();
  await expect(page.getByRole('main')).toContainText(
    /Nordlicht Prüfung AG\s*Musterweg 1\s*8000 Zürich/,
  );
});

test.describe('with every optional part left out', () => {
  test.use({ variant: variants.bare, serviceWorkers: 'allow' });

  // The build has already refused any link to a page or an anchor that is gone.
  test('no page offers them, and the addresses that remain still answer', async ({
    page,
    visit,
  }) => {
    const missing: string[] = [];
    page.on('response', (response) => response.status() === 404 && missing.push(response.url()));
    // Once the site is on the device, its pages are prepared one by one, this one after the event.
    await Promise.all([page.waitForResponse('**/data/insights/blog.json'), visit('/')]);
    expect(missing).toEqual([]);

    for (const path of ['/', '/about', '/services']) {
      await visit(path);
      const gone =
        /Event|Insights|Blog|Breach Brief|LinkedIn|Voices|Our Clients|Who We Serve|Team|Read more/;
      await expect(page.locator('a, h2').filter({ hasText: gone })).toHaveCount(0);
    }
    await visit('/insights/blog');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Insights');
  });
});
