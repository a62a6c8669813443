import { readPdf } from '../tests/support/pdf.ts';
import { knownSite } from './support/known-site.ts';
import { sectionAt } from './support/pages.ts';
import { withoutSpaces } from './support/results.ts';
import { boxOf, expectToFitLargeType, scrollPage, textOffScreen } from './support/screen.ts';
import { expect, openContact, phone, test } from './support/test.ts';

test.use({ variant: knownSite, viewport: phone, serviceWorkers: 'block' });

/** Browsers that cannot print a closed `<details>` rely on this, which begins after the load. */
function unfoldsForPrinting() {
  dispatchEvent(new Event('beforeprint'));
  const isUnfolded = !document.querySelector('details:not([open])');
  dispatchEvent(new Event('afterprint'));
  return isUnfolded;
}

test('paper shows closed accordions and no skip link, and leaves the page as it was', async ({
  page,
  visit,
}) => {
  await visit('/');
  await page.waitForFunction(unfoldsForPrinting);
  await page.locator('summary').first().click();
  const panels = await page.locator('summary + *').allTextContents();
  expect(panels).toHaveLength(sectionAt('/#certifications').items.length);
  const printed = withoutSpaces((await readPdf(new Uint8Array(await page.pdf()))).text);
  expect(panels.filter((text) => !printed.includes(withoutSpaces(text)))).toEqual([]);
  expect(printed).not.toContain('Skipto');
  await expect(page.locator('details[open]')).toHaveCount(1);
});

test('a long article and a dialog fit a phone with a default font of 32 px', async ({
  page,
  visit,
}) => {
  await visit('/insights/blog/long-read');
  await expectToFitLargeType(page);
  await expect(page.getByRole('button', { name: 'Open navigation' })).toBeInViewport({
    ratio: 1,
  });
  await openContact(page);
  expect(await textOffScreen(page)).toEqual([]);
});

test('small screens cut off no banner, dialog title or contents', async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit('/insights/blog/long-read');
  const announcement = page.getByRole('banner').getByRole('paragraph');
  await expect(announcement.locator('span').first()).toBeInViewport({ ratio: 1 });
  const masthead = await boxOf(page.getByRole('banner'));
  expect(masthead.height).toBeLessThanOrEqual((await boxOf(page.getByRole('main'))).y);

  const dialog = await openContact(page);
  await dialog.getByRole('button', { name: 'Send' }).focus();
  expect(await dialog.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50);
  await expect(dialog.getByRole('heading')).toBeInViewport({ ratio: 1 });
  await dialog.getByRole('button', { name: 'Close' }).click();

  await page.setViewportSize({ width: 1100, height: 430 });
  await scrollPage(page, 1200);
  const contents = page.getByRole('navigation', { name: 'Contents' });
  const isReachable = (nav: HTMLElement) =>
    getComputedStyle(nav).position !== 'sticky' ||
    (nav.getBoundingClientRect().bottom <= innerHeight &&
      getComputedStyle(nav).overflowY === 'auto');
  expect(await contents.evaluate(isReachable)).toBe(true);
});
