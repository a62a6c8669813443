// Dialogs, focus, zoom and touch. Each page as it loads is audited in every-page.spec.ts.
import { animationsFinished, expectAccessibleEverywhere, sidewaysScroll } from './support/axe.ts';
import { faults } from './support/host.ts';
import { knownSite } from './support/known-site.ts';
import { boxOf, link, smallTargets, title } from './support/screen.ts';
import { expect, openContact, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test.describe('with known content', () => {
  // With motion, the banner has a button to pause it.
  test.use({ variant: knownSite, reducedMotion: 'no-preference' });

  for (const [path, button] of [
    ['/about', 'Contact Us'],
    ['/about', 'Biography'],
    ['/about', 'Open navigation'],
    ['/services', 'Download a sample report'],
  ] as const) {
    test(`the dialog behind ${button} is accessible`, async ({ page, visit }) => {
      await page.setViewportSize(phone);
      await visit(path);
      await page.getByRole('button', { name: button }).click();
      await expectAccessibleEverywhere(page, {
        widths: button === 'Open navigation' ? [phone, phone] : undefined,
      });
      await expect(page.getByRole('dialog')).toBeVisible();
    });
  }

  test('an article with every kind of block is accessible', async ({ page, visit }) => {
    await visit('/insights/blog/long-read');
    await expectAccessibleEverywhere(page);
  });

  test('the error page is accessible', async ({ page, visit, host }) => {
    host.fail(/short-read/, faults.status(500));
    await visit('/insights/blog');
    await link(page, 'Short Read').click();
    await expect(title(page)).toHaveText('Unexpected Application Error!');
    await expectAccessibleEverywhere(page);
  });

  test('the skip link comes first, and passes the header at once', async ({ page, visit }) => {
    await visit('/');
    const skipLink = link(page, 'Skip to content');
    await expect(skipLink).not.toBeInViewport();
    await page.keyboard.press('Tab');
    await expect(skipLink).toBeFocused();
    await expect(skipLink).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await expect(page.locator('#hero').getByRole('button', { name: 'Contact Us' })).toBeFocused();
  });

  test('the header never hides what has focus', async ({ page, visit }) => {
    await visit('/');
    await page.getByRole('contentinfo').getByRole('link').first().focus();
    const focused = page.locator('main :focus');
    const header = await boxOf(page.getByRole('banner'));
    await page.keyboard.press('Shift+Tab');
    do {
      const box = await boxOf(focused);
      expect(box.y + box.height).toBeGreaterThan(header.height);
      await expect(focused).not.toHaveCSS('outline-style', 'none');
      await page.keyboard.press('Shift+Tab');
    } while (await focused.count());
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
        await animationsFinished(page);
        expect.soft(await smallTargets(page), name).toEqual([]);
        await page.keyboard.press('Escape');
      }
    });
  });
});
