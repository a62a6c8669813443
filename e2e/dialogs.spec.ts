import type { Page } from '@playwright/test';
import { knownSite } from './support/known-site.ts';
import {
  afterFrames,
  expectScroll,
  footerLink,
  laidOut,
  scrollPage,
  scrollPosition,
  title,
} from './support/screen.ts';
import { desktop, expect, fillLead, phone, test } from './support/test.ts';

// Narrow enough for the sheet, and wide enough for a backdrop beside the others.
test.use({ variant: knownSite, serviceWorkers: 'block', viewport: { width: 720, height: 600 } });

function dialogsOn(page: Page) {
  const parts = (name: string, button: string) => ({
    name,
    dialog: page.getByRole('dialog', { name }),
    opener: page.getByRole('button', { name: button }),
  });
  return {
    contact: parts('Contact Us', 'Contact Us'),
    biography: parts('First Founder', 'Biography of First Founder'),
    sheet: parts('Navigation', 'Open navigation'),
  };
}

async function expectPageToScroll(page: Page) {
  const from = await scrollPosition(page);
  await page.mouse.move(20, 300);
  await page.mouse.wheel(0, -100);
  await expectScroll(page, from - 100);
}

const places = (page: Page) =>
  page
    .locator('h1, header, header a[href="/"]')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

// A page can only jump sideways where its scrollbar takes up room.
test('a dialog holds the page still, and gives it back with focus on closing @whole-browser', async ({
  page,
  visit,
}) => {
  await visit('/about');
  await laidOut(page);
  const dialogs = dialogsOn(page);
  for (const { name, dialog, opener } of Object.values(dialogs)) {
    await test.step(name, async () => {
      await scrollPage(page, 300);
      await opener.focus();
      const before = await places(page);
      await page.keyboard.press('Enter');
      await page.mouse.move(10, 300);
      await page.mouse.wheel(0, -200);
      await dialog.hover();
      await page.mouse.wheel(0, -200);
      for (const key of ['End', 'Home', 'PageUp', 'ArrowUp']) await page.keyboard.press(key);
      await dialog.getByRole('heading').click();
      await page.keyboard.press('PageUp');
      await afterFrames(page);
      expect(await places(page)).toEqual(before);

      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
      await expect(opener).toBeFocused();
      expect(await places(page)).toEqual(before);
    });
  }

  await test.step('its button and its backdrop close it too', async () => {
    const { dialog, opener } = dialogs.contact;
    await opener.focus();
    const before = await places(page);
    await page.keyboard.press('Enter');
    await dialog.getByRole('button', { name: 'Close' }).press('Enter');
    await expect(opener).toBeFocused();
    await page.keyboard.press('Enter');
    await page.mouse.click(10, 300);
    await expect(dialog).toBeHidden();
    expect(await places(page)).toEqual(before);
    await expectPageToScroll(page);
  });
});

test('a dialog that closes by itself gives back the page and the focus', async ({
  page,
  visit,
}) => {
  const dialogs = dialogsOn(page);
  await visit('/terms-and-conditions');

  await test.step('on Back, which stays on the page', async () => {
    await footerLink(page, 'About Us').press('Enter');
    await expect(title(page)).toHaveText('About Us');
    for (const { dialog, opener } of Object.values(dialogs)) {
      await opener.press('Enter');
      await expect(dialog).toBeVisible();
      await page.goBack();
      await expect(dialog).toBeHidden();
      await expect(opener).toBeFocused();
    }
    await page.goBack();
    await expect(title(page)).toHaveText('Terms and Conditions');
    await expect(footerLink(page, 'About Us')).toBeFocused();
    await expectPageToScroll(page);
  });

  await test.step('once Contact Us is sent', async () => {
    const { dialog, opener } = dialogs.contact;
    await opener.press('Enter');
    await fillLead(dialog);
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
    await expect(opener).toBeFocused();
    await expectPageToScroll(page);
  });

  await test.step('when the window gets too wide for the sheet', async () => {
    await dialogs.sheet.opener.press('Enter');
    await page.setViewportSize(desktop);
    await expect(page.locator('dialog[open]')).toHaveCount(0);
    await expect(page.getByRole('main')).toBeFocused();
    await expectPageToScroll(page);
  });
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
    await expect(page.getByRole('dialog')).toBeVisible();
    await swipe(200);
    await swipe(20);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await scrollPosition(page)).toBe(300);
    await page.keyboard.press('Escape');
    await afterFrames(page, 3);
    await swipe(200);
    await expect.poll(() => scrollPosition(page)).toBeGreaterThan(300);
  });
});
