// The edits that docs/content.md and docs/deploying.md tell a new owner to make.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '#tools/build/compress.ts';
import { readPdf } from '../tests/support/pdf.ts';
import { expectAccessible } from './support/axe.ts';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { expect, test } from './support/test.ts';
import { edits, variants } from './support/variants.ts';

const { name, accent, newcomer } = edits;

test.use({ variant: variants.rebranded, serviceWorkers: 'block' });

test('no published file keeps the shipped name or accent', async ({ host }) => {
  const files = await listFiles(host.root);
  const withText = (pattern) =>
    files.filter((file) => pattern.test(readFileSync(join(host.root, file), 'utf8')));

  expect(withText(/plumbline|#c2974a/i)).toEqual([]);
  expect(withText(new RegExp(name))).toEqual(
    expect.arrayContaining(['index.html', 'feed.xml', 'manifest.webmanifest']),
  );
  expect(withText(new RegExp(accent))).toContain('favicon.svg');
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

test('the new accent stays readable in both themes', async ({ page, visit }) => {
  await visit('/');
  await expect(page).toHaveTitle(new RegExp(name));
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, ['color-contrast']);
  }
});
