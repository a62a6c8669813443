import type { Locator, Page } from '@playwright/test';
import * as durations from '#domain/durations.ts';
import { knownEvent, knownSite } from './support/known-site.ts';
import { firm } from './support/pages.ts';
import { dashboardPath, questionHeading } from './support/results.ts';
import {
  afterFrames,
  boxOf,
  headerLink,
  hold,
  holdNextTimer,
  laidOut,
  openUnfinished,
  scripts,
  title,
} from './support/screen.ts';
import { desktop, expect, fillLead, hydrated, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block', viewport: phone, hasTouch: true });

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

/** The answers before the tenth question, as the device keeps them. */
const nineAnswers = JSON.stringify({
  version: 2,
  draft: {
    risk: Object.fromEntries(Array.from('cbcbcbPPY', (letter, index) => [index + 1, letter])),
    at: { risk: '10' },
  },
  results: [],
});

for (const device of ['mouse', 'finger'] as const) {
  test(`a double press by ${device}`, async ({ page, context, host }) => {
    await test.step('opens the menu before any script has come', async () => {
      const release = hold(host, scripts);
      await openUnfinished(page, `${host.url}/`);
      await doublePress(device, button(page, 'Open navigation'), dialog(page, 'Navigation'));
      await expect(title(page)).toHaveText(firm.tagline);
      await page.keyboard.press('Escape');
      release();
      await hydrated(page);
      await laidOut(page);
    });

    await test.step('steps a carousel twice', async () => {
      const carousel = page.getByRole('region', { name: 'reasons' });
      await expect(carousel.getByRole('button', { name: 'Play' })).toBeVisible();
      await doublePress(device, carousel.getByRole('button', { name: 'Next' }), carousel);
      await expect(carousel.locator('[aria-current=true]')).toHaveAttribute('aria-label', /3$/);
    });

    await test.step('answers no question unread', async () => {
      await page.evaluate((saved) => localStorage.setItem('answers.v2:/', saved), nineAnswers);
      // The scroll to the fragment must not come between aiming and pressing.
      const land = await holdNextTimer(page, durations.anchorScroll);
      await page.evaluate(
        (path) => history.pushState(null, '', `${path}#questions`),
        dashboardPath,
      );
      await expect(questionHeading(page, 10)).toBeVisible();
      await land();
      await page.getByRole('radio').first().check();
      await doublePress(device, button(page, 'Next'), questionHeading(page, 11));
      await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
      await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
    });

    await test.step('follows one link', async () => {
      await context.route(knownEvent.registerUrl, (route) => route.fulfill({ body: '' }));
      await page.setViewportSize(desktop);
      await doublePress(device, headerLink(page, 'Event'), headerLink(page, 'Register Now'));
      expect(context.pages()).toHaveLength(1);
    });
  });
}

test('a double tap opens one dialog, and submits its form once', async ({ page, visit, host }) => {
  // The dialog would close by itself once the file had opened, or had been given up on.
  hold(host, /report\.pdf/);
  await visit('/services');
  await laidOut(page);
  await holdNextTimer(page, durations.reportCheck);
  const form = page.getByRole('dialog');
  await doublePress('finger', button(page, 'Download a sample report'), form);
  await fillLead(form);
  await doublePress('finger', button(page, 'Download the report'), form);
  await expect.poll(host.leads).toHaveLength(1);
});
