import type { Page } from '@playwright/test';
import { animationsFinished } from './support/axe.ts';
import { knownSite } from './support/known-site.ts';
import {
  afterFrames,
  expectScroll,
  footerLink,
  scrollPage,
  scrollPosition,
  title,
} from './support/screen.ts';
import { desktop, expect, fillLead, openContact, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block', reducedMotion: 'no-preference' });

const dialogs = [
  { name: 'Contact Us', button: 'Contact Us', viewport: desktop },
  { name: 'First Founder', button: 'Biography of First Founder', viewport: desktop },
  { name: 'Navigation', button: 'Open navigation', viewport: phone },
];

async function expectPageToScroll(page: Page) {
  const from = await scrollPosition(page);
  await page.mouse.move(20, 300);
  await page.mouse.wheel(0, -100);
  await expectScroll(page, from - 100);
}

const places = (page: Page) =>
  Promise.all([
    title(page).boundingBox(),
    page.locator('header a[href="/"]').boundingBox(),
    page.locator('header').boundingBox(),
  ]);

for (const { name, button, viewport } of dialogs) {
  test.describe(`the dialog ${name}`, () => {
    test.use({ viewport });

    const parts = (page: Page) => ({
      dialog: page.getByRole('dialog', { name }),
      opener: page.getByRole('button', { name: button }),
    });

    // A page can only jump sideways where its scrollbar takes up room.
    test('holds the page still, and gives it back with focus on closing @whole-browser', async ({
      page,
      visit,
    }) => {
      await visit('/about');
      const { dialog, opener } = parts(page);
      await scrollPage(page, 300);
      await opener.focus();
      const before = await places(page);
      await page.keyboard.press('Enter');
      await animationsFinished(page);
      expect(await places(page)).toEqual(before);

      const tryToScroll = [
        () => page.mouse.move(10, 300).then(() => page.mouse.wheel(0, -200)),
        () => dialog.hover().then(() => page.mouse.wheel(0, -200)),
        ...['PageUp', 'ArrowUp', 'Home', 'End'].map((key) => () => page.keyboard.press(key)),
        () =>
          dialog
            .getByRole('heading')
            .click()
            .then(() => page.keyboard.press('PageUp')),
      ];
      for (const attempt of tryToScroll) {
        await attempt();
        await afterFrames(page);
        expect(await places(page), String(attempt)).toEqual(before);
      }

      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
      await expect(opener).toBeFocused();
      await page.keyboard.press('Enter');
      await dialog.getByRole('button', { name: 'Close' }).press('Enter');
      await expect(opener).toBeFocused();
      await page.keyboard.press('Enter');
      await page.mouse.click(10, 300);
      await expect(dialog).toBeHidden();
      expect(await places(page)).toEqual(before);
      await expectPageToScroll(page);
    });

    test('closes on Back, staying on the page with focus in place', async ({ page, visit }) => {
      await visit('/terms-and-conditions');
      const { dialog, opener } = parts(page);
      await footerLink(page, 'About Us').click();
      await expect(title(page)).toHaveText('About Us');
      await opener.press('Enter');
      await expect(dialog).toBeVisible();
      await page.goBack();
      await expect(dialog).toBeHidden();
      await expect(opener).toBeFocused();
      await page.goBack();
      await expect(title(page)).toHaveText('Terms and Conditions');
      await expectPageToScroll(page);
    });
  });
}

test('sending Contact Us returns focus to its button', async ({ page, visit }) => {
  await visit('/about');
  const dialog = await openContact(page);
  await fillLead(dialog);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('button', { name: 'Contact Us' })).toBeFocused();
  await expectPageToScroll(page);
});

test('widening the window closes the sheet, and focus goes to the page', async ({
  page,
  visit,
}) => {
  await page.setViewportSize(phone);
  await visit('/about');
  await scrollPage(page, 600);
  await page.getByRole('button', { name: 'Open navigation' }).press('Enter');
  await page.setViewportSize(desktop);
  await expect(page.locator('dialog[open]')).toHaveCount(0);
  await expect(page.getByRole('main')).toBeFocused();
  await expectPageToScroll(page);
});

test.describe('by touch', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test('a swipe moves the page only once the dialog has closed', async ({
    page,
    visit,
    context,
  }) => {
    await visit('/about');
    const screen = await context.newCDPSession(page);
    async function swipe(x: number) {
      const touch = (type: 'touchStart' | 'touchMove', y: number) =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
      await touch('touchStart', 600);
      for (const y of [550, 500, 450, 400]) await touch('touchMove', y);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await afterFrames(page);
    }
    await scrollPage(page, 300);
    await page.getByRole('button', { name: 'Open navigation' }).tap();
    await animationsFinished(page);
    await swipe(200);
    await swipe(20);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await scrollPosition(page)).toBe(300);
    await page.keyboard.press('Escape');
    await afterFrames(page);
    await swipe(200);
    await expect.poll(() => scrollPosition(page)).toBeGreaterThan(300);
  });
});
