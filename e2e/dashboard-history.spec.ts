// What the dashboard brings back after Back, Forward and a reload.
import type { Locator, Page } from '@playwright/test';
import { runCheck } from './support/dashboard.ts';
import { withoutPdf } from './support/engine.ts';
import { addressField, chart, plan, resultPath, resultsHeading } from './support/results.ts';
import { expect, hydrated, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: phone });
test.beforeEach(({ host }) => void withoutPdf(host));

const topOf = (place: Locator) =>
  place.evaluate((element) => Math.round(element.getBoundingClientRect().top));

/** Scrolls to a place, and gives a check that it is at the same height on the screen again. */
async function goDownTo(place: Locator) {
  await place.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const top = await topOf(place);
  return () => expect.poll(() => topOf(place)).toBe(top);
}

const home = (page: Page) => page.getByRole('banner').getByRole('link', { name: 'Plumbline' });

test('a typed address returns, and then its result', async ({ page, visit }) => {
  await visit('/');
  await page.getByRole('link', { name: 'Try the AI Safety Dashboard' }).click();
  await addressField(page).fill('example.org');
  await page.reload();
  await hydrated(page);
  await expect(addressField(page)).toHaveValue('example.org');
  await expect(page.getByRole('button', { name: /^Start / })).toBeEnabled();

  await runCheck(page, 'example.org');
  const expectSamePlace = await goDownTo(page.getByRole('button', { name: 'Get My Report' }));
  await home(page).click();
  await expect(resultsHeading(page)).toBeHidden();
  await page.goBack();
  await expectSamePlace();
  await page.goBack();
  await expect(resultsHeading(page)).toBeHidden();
  await page.goForward();
  await expectSamePlace();
  await page.reload();
  await expectSamePlace();
  await expect(page.getByRole('definition').first()).toHaveText('example.org');

  await page.getByRole('button', { name: 'Check another address' }).click();
  await page.reload();
  await expect(addressField(page)).toHaveValue('example.org');

  await test.step('a second check leaves the first in the history', async () => {
    // Until the visitor acts, a reloaded page may move the focus to restore their place.
    await page.keyboard.press('Shift');
    await runCheck(page, 'example.net');
    await page.goBack();
    await expect(page.getByRole('definition').first()).toHaveText('example.org');
    await page.goForward();
    await expect(page.getByRole('definition').first()).toHaveText('example.net');
  });
});

test('a result keeps its ticks, its opened details and its place', async ({ page, visit }) => {
  await visit(resultPath('ccaaaaN--NNN'));
  await plan(page).getByRole('checkbox').nth(1).check();
  const brand = page.getByRole('article', { name: 'Brand Alignment Risk' });
  await brand.getByText('The full working').click();
  const article = brand.getByRole('paragraph').filter({ hasText: 'Read:' }).getByRole('link');
  const expectSamePlace = await goDownTo(article);
  await article.click();
  await expect(brand).toBeHidden();

  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expectSamePlace();
    await expect(plan(page).getByRole('checkbox').nth(1)).toBeChecked();
    await expect(chart(page)).toContainText('Overall 5.5 becomes 5.0');
  }
});
