// Dialogs, focus, zoom and touch. Each page as it loads is audited in every-page.spec.ts.
import type { Page } from '@playwright/test';
import {
  animationsFinished,
  expectAccessibleEverywhere,
  narrowest,
  sidewaysScroll,
} from './support/axe.ts';
import { faults } from './support/host.ts';
import { knownSite } from './support/known-site.ts';
import { link, smallTargets, title } from './support/screen.ts';
import { expect, openContact, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', variant: knownSite });

test('the menu, a biography and the contact form are accessible', async ({ page, visit }) => {
  await page.setViewportSize(narrowest);
  await visit('/about');
  for (const name of ['Open navigation', 'Biography', 'Contact Us']) {
    await test.step(name, async () => {
      await page.getByRole('button', { name }).first().press('Enter');
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessibleEverywhere(page, {
        widths: name === 'Open navigation' ? [narrowest, narrowest] : undefined,
      });
      await page.keyboard.press('Escape');
    });
  }
});

test('the error page is accessible', async ({ page, visit, host }) => {
  host.fail(/short-read/, faults.status(500));
  await visit('/insights/blog');
  await link(page, 'Short Read').click();
  await expect(title(page)).toHaveText('Unexpected Application Error!');
  await expectAccessibleEverywhere(page, { hasNewShell: false });
});

/** Moves focus back, and describes where it lands while that is within the page's content. */
async function previousStop(page: Page) {
  await page.keyboard.press('Shift+Tab');
  return page.evaluate(() => {
    const [focused, header] = ['main :focus', 'header'].map((part) => document.querySelector(part));
    return (
      focused && {
        text: focused.textContent,
        isHidden: focused.getBoundingClientRect().bottom <= header.getBoundingClientRect().height,
        outline: getComputedStyle(focused).outlineStyle,
      }
    );
  });
}

test('the skip link passes the header, which never hides what has focus', async ({
  page,
  visit,
}) => {
  // With motion, a carousel has a button to pause it.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit('/');
  const skipLink = link(page, 'Skip to content');
  await expect(skipLink).not.toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(skipLink).toBeFocused();
  await expect(skipLink).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.locator('#hero').getByRole('button', { name: 'Contact Us' })).toBeFocused();

  await page.getByRole('contentinfo').getByRole('link').first().focus();
  const stops = [];
  for (let stop; (stop = await previousStop(page));) stops.push(stop);
  expect(stops.length).toBeGreaterThan(10);
  expect(stops.filter(({ isHidden, outline }) => isHidden || outline === 'none')).toEqual([]);
});

test('at 400% zoom the header leaves room to read, and dialogs can be used', async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await visit('/');
  await page.getByRole('button', { name: 'Open navigation' }).click();
  await link(page.getByRole('dialog'), 'Event').click();
  await page.getByRole('heading', { name: 'Agenda' }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('banner')).not.toBeInViewport();
  const dialog = await openContact(page);
  await animationsFinished(page);
  expect(await sidewaysScroll(page)).toBe(0);
  await dialog.getByRole('button', { name: 'Send' }).click({ trial: true });
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toBeHidden();
});

test('in forced colours, buttons keep an edge and the chosen tab stands out', async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit('/insights/blog');
  await expect(page.getByRole('tab', { name: 'All' })).toHaveCSS(
    'text-decoration-line',
    'underline',
  );
  await expect(page.getByRole('tab', { name: 'Blog' })).toHaveCSS('text-decoration-line', 'none');
  const send = (await openContact(page)).getByRole('button', { name: 'Send' });
  await expect(send).toHaveCSS('border-top-style', 'solid');
  await expect(send).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');
});

test.describe('with motion, and so with a button to pause the banner', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('an article with every kind of block is accessible', async ({ page, visit }) => {
    await visit('/insights/blog/long-read');
    await expectAccessibleEverywhere(page);
  });

  test.describe('by touch', () => {
    test.use({ hasTouch: true, isMobile: true, viewport: phone });

    test('every control of a long article and of the dialogs is at least 44 px each way', async ({
      page,
      visit,
    }) => {
      await visit('/insights/blog/long-read');
      expect.soft(await smallTargets(page)).toEqual([]);
      for (const name of ['Open navigation', 'Contact Us']) {
        await page.getByRole('button', { name }).first().tap();
        await expect(page.getByRole('dialog')).toBeVisible();
        await animationsFinished(page);
        expect.soft(await smallTargets(page), name).toEqual([]);
        await page.keyboard.press('Escape');
      }
    });
  });
});
