import type { Locator, Page } from '@playwright/test';
import { knownSite } from './support/known-site.ts';
import { answerQuestions, dashboardPath, questionHeading } from './support/results.ts';
import {
  afterFrames,
  boxOf,
  footerLink,
  headerLink,
  hold,
  openUnfinished,
  scripts,
  title,
} from './support/screen.ts';
import { desktop, expect, fillLead, phone } from './support/test.ts';
import { test } from './support/third-parties.ts';

test.use({ variant: knownSite, hasTouch: true });

type Device = 'mouse' | 'finger';

/** In seconds. It keeps one gesture well apart from the next, with no waiting. */
let clock = 0;

/** The second press waits for the effect of the first, and is dated 200 ms after it. */
async function doublePress(device: Device, control: Locator, effect: Locator) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const box = await boxOf(control);
  const input = await page.context().newCDPSession(page);
  clock = Math.max(clock + 1, Date.now() / 1000);
  for (const count of [1, 2]) {
    const timestamp = clock + count * 0.2;
    const [x, y] = [box.x + box.width / 2 + count, box.y + box.height / 2];
    if (device === 'finger') {
      const touch = (type: 'touchStart' | 'touchEnd', touchPoints: { x: number; y: number }[]) =>
        input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await touch('touchStart', [{ x, y }]);
      await touch('touchEnd', []);
    } else {
      await page.mouse.move(x, y);
      await page.mouse.down({ clickCount: count });
      await page.mouse.up({ clickCount: count });
    }
    await afterFrames(page, 3);
    await expect(effect).toBeVisible();
  }
}

const button = (page: Page, name: string) => page.getByRole('button', { name }).first();
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });

for (const device of ['mouse', 'finger'] as const) {
  test.describe(`a double press by ${device}`, () => {
    test.use({ viewport: phone });

    test('follows one link, and opens one dialog', async ({ page, visit, context }) => {
      await visit('/about');
      await doublePress(device, button(page, 'Biography of'), dialog(page, 'First Founder'));
      await page.keyboard.press('Escape');
      await doublePress(device, button(page, 'Contact Us'), dialog(page, 'Contact Us'));
      await page.keyboard.press('Escape');
      await doublePress(device, footerLink(page, 'Breach Brief'), page.getByRole('tabpanel'));
      await expect(page).toHaveURL(/category=Breach/);

      await page.setViewportSize(desktop);
      await doublePress(device, headerLink(page, 'Event'), headerLink(page, 'Register Now'));
      expect(context.pages()).toHaveLength(1);
    });

    test('opens the menu before any script has come', async ({ page, host }) => {
      hold(host, scripts);
      await openUnfinished(page, `${host.url}/about`);
      await doublePress(device, button(page, 'Open navigation'), dialog(page, 'Navigation'));
      await expect(title(page)).toHaveText('About Us');
    });

    test('submits once, and answers no question unread', async ({ page, visit, host }) => {
      // The dialog would close by itself once the file had opened.
      hold(host, /report\.pdf/);
      await visit('/services');
      await button(page, 'Download a sample report').click();
      await fillLead(page.getByRole('dialog'));
      await doublePress(device, button(page, 'Download the report'), page.getByRole('dialog'));

      await visit(`${dashboardPath}#questions`);
      await answerQuestions(page, 'cbcbcbPPY');
      await page.getByRole('radio').first().check();
      await doublePress(device, button(page, 'Next'), questionHeading(page, 11));
      await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
      await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
    });

    test('steps a carousel twice', async ({ page, visit }) => {
      await visit('/');
      const carousel = page.getByRole('region', { name: 'reasons' });
      await doublePress(device, carousel.getByRole('button', { name: 'Next' }), carousel);
      await expect(carousel.locator('[aria-current=true]')).toHaveAttribute('aria-label', /3$/);
    });
  });
}
