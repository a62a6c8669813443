import type { Page } from '@playwright/test';
import { readPdf } from '../tests/support/pdf.ts';
import { knownSite } from './support/known-site.ts';
import { fixedPaths, sectionAt } from './support/pages.ts';
import { withoutSpaces } from './support/results.ts';
import { boxOf, brokenWords, scrollPage } from './support/screen.ts';
import { expect, installed, openContact, phone, test } from './support/test.ts';

test.use({ variant: knownSite, viewport: phone });

test('paper shows closed accordions and no skip link, and leaves the page as it was', async ({
  page,
  visit,
}) => {
  await visit('/');
  await installed(page);
  await page.locator('summary').first().click();
  const panels = await page.locator('summary + *').allTextContents();
  expect(panels).toHaveLength(sectionAt('/#certifications').items.length);
  const printed = withoutSpaces((await readPdf(new Uint8Array(await page.pdf()))).text);
  expect(panels.filter((text) => !printed.includes(withoutSpaces(text)))).toEqual([]);
  expect(printed).not.toContain('Skipto');
  await expect(page.locator('details[open]')).toHaveCount(1);
});

/** The start of each text that reaches past the side of the screen, other than in a scroller. */
const textOffScreen = (page: Page) =>
  page.locator(':is(main, footer, dialog[open]) :not(:has(*))').evaluateAll((leaves) =>
    leaves
      .filter((leaf) => !leaf.closest('[tabindex="0"], pre, table, svg'))
      .filter((leaf) => leaf.getBoundingClientRect().right > innerWidth + 1)
      .map((leaf) => leaf.outerHTML.slice(0, 80)),
  );

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('every page fits a phone with a default font of 32 px', async ({ page, visit, context }) => {
    const browser = await context.newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    for (const path of [...fixedPaths, '/insights/blog/long-read']) {
      await visit(path);
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
      await expect(page.locator('html')).not.toHaveAttribute('data-defers');
      expect.soft(await textOffScreen(page), path).toEqual([]);
      expect.soft(await brokenWords(page.getByRole('heading', { level: 1 })), path).toEqual([]);
      expect.soft(await page.evaluate(() => document.body.scrollWidth), path).toBe(phone.width);
    }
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
});
