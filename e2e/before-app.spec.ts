import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { briefTitles, knownSite } from './support/known-site.ts';
import { firm } from './support/pages.ts';
import {
  afterFrames,
  cardTitles,
  expectLandedOn,
  hold,
  link,
  openUnfinished,
  scripts,
  scrollPosition,
  selectedTab,
  title,
} from './support/screen.ts';
import { expect, hydrated, openContact, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block', viewport: phone });

const openMenu = (page: Page) => page.getByRole('button', { name: 'Open navigation' }).click();

test('a tap that comes before the end of the document is not lost', async ({ page, host }) => {
  const [start, end] = readFileSync(join(host.root, 'index.html'), 'utf8').split(/(?=<footer)/);
  let finish = () => {};
  host.fail(/^GET \/$/, (response) => {
    response.writeHead(200, { 'Content-Type': 'text/html' }).write(start);
    finish = () => response.end(end);
  });
  await page.goto(`${host.url}/`, { waitUntil: 'commit' });
  await expect(page.locator('main h2').first()).toBeAttached();
  const dialog = await openContact(page);
  finish();
  await expect(dialog).toBeVisible();
});

test('the first tap is answered before any script', async ({ page, host }) => {
  const release = hold(host, scripts);
  await openUnfinished(page, `${host.url}/`);
  const sheet = page.getByRole('dialog', { name: 'Navigation' });
  await openMenu(page);
  await link(sheet, 'Home').click();
  await expect(sheet).toBeHidden();

  await page.locator('summary').first().click();
  await expect(page.locator('details[open]')).toHaveCount(1);
  const dialog = await openContact(page);
  const firstName = dialog.getByRole('textbox', { name: 'First name' });
  await firstName.fill('Early');

  release();
  await hydrated(page);
  await afterFrames(page);
  await expect(firstName).toHaveValue('Early');
  await expect(firstName).toBeFocused();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.locator('details[open]')).toHaveCount(1);
});

test('a dialog opens and closes without commandfor, before the app and after', async ({
  page,
  host,
}) => {
  // Such a browser has neither the property nor the behaviour.
  await page.addInitScript(() => {
    Reflect.deleteProperty(HTMLButtonElement.prototype, 'commandForElement');
    addEventListener('command', (event) => event.preventDefault(), true);
  });
  const release = hold(host, scripts);
  await openUnfinished(page, `${host.url}/about`);
  const sheet = page.getByRole('dialog', { name: 'Navigation' });
  await openMenu(page);
  await expect(sheet).toBeVisible();
  release();
  await hydrated(page);
  await sheet.getByRole('button', { name: 'Close' }).click();
  await expect(sheet).toBeHidden();
});

for (const hash of ['', '#our-clients']) {
  test(`hydration leaves a visitor where they have scrolled to on /services${hash}`, async ({
    page,
    host,
  }) => {
    const release = hold(host, scripts);
    await page.clock.install();
    await openUnfinished(page, `${host.url}/services${hash}`);
    if (hash) await expectLandedOn(page, 'our-clients');
    const wanted = (await scrollPosition(page)) + 500;
    await page.mouse.wheel(0, 500);
    await expect.poll(() => scrollPosition(page)).toBe(wanted);
    release();
    await hydrated(page);
    await page.clock.runFor(1000);
    await afterFrames(page);
    expect(await scrollPosition(page)).toBe(wanted);
  });
}

test('the list is filtered from the first paint, and never flickers', async ({ page, host }) => {
  const release = hold(host, scripts);
  await openUnfinished(page, `${host.url}/insights/blog?category=Breach%20Brief`);
  await expect(cardTitles(page)).toHaveText(briefTitles);
  const counts = await page.evaluateHandle(() => {
    const seen = new Set<number>();
    const count = () => {
      seen.add(
        [...document.querySelectorAll('article')].filter((card) => card.checkVisibility()).length,
      );
      requestAnimationFrame(count);
    };
    count();
    return seen;
  });
  release();
  await expect(selectedTab(page)).toHaveText('Breach Brief');
  await afterFrames(page);
  expect(await counts.evaluate((seen) => [...seen])).toEqual([briefTitles.length]);
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('the menu, the posts, the accordions and Contact Us work', async ({ page, host }) => {
    await page.goto(`${host.url}/`);
    await expect(title(page)).toBeVisible();
    await expect(link(page.getByRole('contentinfo'), firm.email)).toBeVisible();
    await page.locator('summary').first().click();
    await expect(page.locator('details[open]')).toHaveCount(1);
    await expect(page.getByRole('button', { name: /Pause|Next/ })).toHaveCount(0);
    await openMenu(page);
    await link(page.getByRole('dialog'), 'Insights').click();
    await link(page, 'Long Read').click();
    await expect(title(page)).toHaveText('Long Read');

    const dialog = await openContact(page);
    await expect(link(dialog, firm.email)).toHaveAttribute('href', /^mailto:/);
    await expect(dialog.getByRole('textbox')).toHaveCount(0);
    await expect(dialog.getByRole('button', { name: 'Send' })).toBeHidden();
  });
});
