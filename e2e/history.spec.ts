import type { Page } from '@playwright/test';
import * as durations from '#domain/durations.ts';
import { english } from '../tests/support/messages.ts';
import { runCheck } from './support/dashboard.ts';
import { withoutPdf } from './support/engine.ts';
import { askForSampleReport } from './support/offline.ts';
import { dashboardPath, plan, resultPath } from './support/results.ts';
import {
  expectLandedOn,
  expectScroll,
  footerLink,
  hold,
  holdNextTimer,
  laidOut,
  link,
  scrollPage,
  scrollPosition,
  title,
} from './support/screen.ts';
import { expect, hydrated, phone, test } from './support/test.ts';

test.use({ viewport: phone, serviceWorkers: 'block' });

const reload = (page: Page) => page.reload().then(() => hydrated(page));
const focused = (page: Page) => page.locator(':focus');

async function openFromMenu(page: Page, name: string) {
  await page.getByRole('button', { name: 'Open navigation' }).dispatchEvent('click');
  await link(page.getByRole('dialog'), name).press('Enter');
  await expect(title(page)).toHaveText(name);
}

test('Home returns as it was left', async ({ page, visit }) => {
  await visit('/');
  await laidOut(page);
  const summaries = await page.locator('summary').all();
  for (const summary of summaries) await summary.press('Enter');
  const carousel = page.getByRole('region', { name: 'reasons' });
  for (const name of ['Play', 'Pause', 'Previous'])
    await carousel.getByRole('button', { name }).press('Enter');
  // From here on the carousel would play, had the visitor not paused it.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(carousel.locator('[aria-current=true]')).not.toHaveAttribute('aria-label', /1$/);
  const slide = () => carousel.locator('[tabindex="0"]').evaluate((track) => track.scrollLeft);
  const [top, left] = [await scrollPosition(page), await slide()];
  expect(left).toBeGreaterThan(0);

  async function expectAsLeft() {
    await expect(page.locator('details[open]')).toHaveCount(summaries.length);
    await expectScroll(page, top);
    await expect.poll(slide).toBe(left);
    await expect(carousel.getByRole('button', { name: 'Play' })).toBeVisible();
    await expect(focused(page)).toBeInViewport();
  }
  await openFromMenu(page, 'Insights');
  await page.goBack();
  await expectAsLeft();
  await reload(page);
  await expectAsLeft();
  await footerLink(page, 'Who We Serve').dispatchEvent('click');
  await expectLandedOn(page, 'who-we-serve');
  await expect(carousel.getByRole('button', { name: 'Play' })).toBeVisible();
  await page.goBack();
  await expectAsLeft();
  await summaries[0].press('Enter');
  await expect(page.locator('details[open]')).toHaveCount(summaries.length - 1);
});

test('the place and the focus return, on screen, even where storage is blocked', async ({
  page,
  visit,
}) => {
  await page.addInitScript(
    `Object.defineProperty(window, 'sessionStorage', { get() { throw new Error() } })`,
  );
  await visit('/');
  await laidOut(page);
  const carousel = page.getByRole('region', { name: 'reasons' });
  await page.locator('summary').first().press('Enter');
  await expect(carousel.getByRole('button', { name: 'Play' })).toBeVisible();
  await carousel.getByRole('button', { name: 'Next' }).press('Enter');
  const slide = carousel.locator('[aria-current=true]');
  await expect(slide).toHaveAttribute('aria-label', /2$/);
  await footerLink(page, 'Privacy Policy').press('Enter');
  await expect(title(page)).toHaveText('Privacy Policy');
  await scrollPage(page, 700);
  await page.goBack();
  await expect(footerLink(page, 'Privacy Policy')).toBeFocused();
  await expect(focused(page)).toBeInViewport();
  await expect(page.locator('details[open]')).toHaveCount(1);
  await expect(slide).toHaveAttribute('aria-label', /2$/);
  await page.goForward();
  await expectScroll(page, 700);
  await expect(focused(page)).toBeInViewport();

  await footerLink(page, 'Privacy Policy').press('Enter');
  await expect(title(page)).toBeFocused();
  await expectScroll(page, 0);
});

test('a result that is worked out again returns with its place and ticks', async ({
  page,
  visit,
  host,
}) => {
  const release = hold(host, /ArticlePage/);
  withoutPdf(host);
  await visit(resultPath('cbcbcbPPYNPY'));
  // The next step is the last part of a result to be rendered.
  await expect(page.getByRole('heading', { name: english.results.next.title })).toBeVisible();
  const tick = plan(page).getByRole('checkbox').first();
  await tick.check();
  await page.locator('details', { hasText: 'Read:' }).last().locator('summary').click();
  const article = page
    .locator('p', { hasText: /^Read:/ })
    .last()
    .getByRole('link');
  await article.focus();
  const [top, open] = [await scrollPosition(page), await page.locator('details[open]').count()];

  async function expectAsLeft() {
    await expect(tick).toBeChecked();
    await expect(page.locator('details[open]')).toHaveCount(open);
    await expect(article).toBeFocused();
    await expectScroll(page, top);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'true');
  await expect(tick).toBeChecked();
  release();
  await expect(link(page, 'Back to Blog').or(link(page, 'Back to Breach Brief'))).toBeVisible();
  await page.goBack();
  await expectAsLeft();
  await reload(page);
  await expectAsLeft();
});

test('the sample result returns after Back and Forward, and after a reload', async ({
  page,
  visit,
  host,
}) => {
  withoutPdf(host);
  await visit('/about');
  await page.locator(`footer a[href="${dashboardPath}"]`).press('Enter');
  await runCheck(page);
  const offer = page.getByRole('button', { name: 'Get My Report' });
  await offer.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  const top = await scrollPosition(page);

  await page.goBack();
  await expect(title(page)).toHaveText('About Us');
  for (const comeBack of [() => page.goForward(), () => reload(page)]) {
    await comeBack();
    await expect(offer).toBeFocused();
    await expectScroll(page, top);
  }
});

test('a dialog that was closed costs no extra step of Back or Forward', async ({ page, visit }) => {
  async function openAndClose() {
    await page.getByRole('contentinfo').getByRole('button', { name: 'Contact Us' }).press('Enter');
    await page.locator('dialog[open]').getByLabel('Close').press('Enter');
  }
  await visit('/about');
  await openFromMenu(page, 'Services');
  await openAndClose();
  await openAndClose();
  await page.goBack();
  await expect(title(page)).toHaveText('About Us');
  await page.goForward();
  await expect(title(page)).toHaveText('Services');

  await openAndClose();
  await footerLink(page, 'Privacy Policy').press('Enter');
  for (const name of ['Privacy Policy', 'Services']) {
    await expect(title(page)).toHaveText(name);
    await page.goBack();
  }
  await expect(title(page)).toHaveText('About Us');
});

test('Back leaves a dialog open while it is downloading', async ({ page, visit, host }) => {
  await visit('/services');
  hold(host, /report\.pdf/);
  await holdNextTimer(page, durations.reportCheck);
  await askForSampleReport(page);
  const dialog = page.getByRole('dialog', { name: 'Preparing Download' });
  await expect(dialog).toBeVisible();
  const { length } = await page.evaluate(() => ({ length: history.length }));
  for (const _ of [1, 2]) {
    await page.evaluate(async () => {
      history.back();
      for (const _step of ['back', 'forward']) {
        await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
      }
    });
    await expect(dialog).toBeVisible();
  }
  expect(await page.evaluate(() => history.length)).toBe(length);
});
