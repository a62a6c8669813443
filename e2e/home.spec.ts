// The carousels. Home's words are in words.spec.ts.
import type { Locator, Page } from '@playwright/test';
import { knownSite } from './support/known-site.ts';
import { sectionAt } from './support/pages.ts';
import { laidOut, stopClock } from './support/screen.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

test.beforeEach(({ page }) => page.clock.install());

const reasons = sectionAt('/#why-work-with-us').items.map(({ text }) => text);

/** The text of the slide at the carousel's left edge, or nothing between two slides. */
const leadingSlide = (carousel: Locator) =>
  carousel.locator('[tabindex]').evaluate((track) => {
    const { left } = track.getBoundingClientRect();
    return [...track.children].find(
      (slide) => Math.abs(slide.getBoundingClientRect().left - left) < 2,
    )?.textContent;
  });

/** The app starts and stops its timers a frame or two after the cause. */
const aMoment = 50;

const button = (carousel: Locator, name: string) => carousel.getByRole('button', { name });

/** Stops the clock, and then brings a carousel on screen. */
async function reach(page: Page, name: string) {
  const carousel = page.getByRole('region', { name });
  // Its code has come once it has the copies that it loops through.
  await expect(carousel.locator('[tabindex] > [aria-hidden]').first()).toBeAttached();
  await laidOut(page);
  await stopClock(page);
  await carousel.scrollIntoViewIfNeeded();
  await expect(carousel).toBeInViewport();
  await page.clock.runFor(aMoment);
  return carousel;
}

/** Under reduced motion a step takes no time, so the clock alone decides what shows. */
async function expectAfter(time: number, carousel: Locator, slide: string) {
  await carousel.page().clock.runFor(time);
  expect(await leadingSlide(carousel)).toContain(slide);
}

test('the reasons, under reduced motion', async ({ page, visit }) => {
  const [first, second] = reasons;
  await visit('/');
  const carousel = await reach(page, 'reasons');

  await test.step('wait for Play', async () => {
    await expectAfter(4000, carousel, first);
    await button(carousel, 'Play').click();
    await page.clock.runFor(aMoment);
  });

  await test.step('advance every 4 s, and loop', async () => {
    for (let step = 1; step <= reasons.length * 2; step++) {
      await expectAfter(4000 - aMoment - 1, carousel, reasons[(step - 1) % reasons.length]);
      await expectAfter(aMoment + 1, carousel, reasons[step % reasons.length]);
      await expect(carousel.locator('[aria-current=true]')).toHaveAccessibleName(
        `Show reason ${(step % reasons.length) + 1}`,
      );
    }
  });

  await test.step('hold still under the pointer, with focus and when paused', async () => {
    const track = carousel.locator('[tabindex]');
    await track.hover();
    await expectAfter(4000, carousel, first);
    await page.mouse.move(0, 0);
    await page.keyboard.press('Shift+Tab');
    await track.focus();
    await expectAfter(4000, carousel, first);
    await button(carousel, 'Pause').click();
    await expectAfter(4000, carousel, first);
    await button(carousel, 'Play').click();
    await expectAfter(4000 + aMoment, carousel, second);
  });
});

test('the reasons start by themselves, and wrap both ways', async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit('/');
  const carousel = await reach(page, 'reasons');
  const expectSlide = (index: number) =>
    expect
      .poll(async () => (await leadingSlide(carousel)) ?? '', { intervals: [100] })
      .toContain(reasons.at(index));
  await page.clock.runFor(4000);
  await expectSlide(1);
  for (const [name, index] of [
    ['Show reason 1', 0],
    ['Previous', -1],
    ['Next', 0],
  ] as const) {
    await button(carousel, name).press('Enter');
    await expectSlide(index);
  }
});

test.describe('by touch', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test('a testimonial stays 20 s, counted afresh when the visitor chooses one', async ({
    page,
    visit,
  }) => {
    await visit('/');
    const carousel = await reach(page, 'testimonials');
    const dot = carousel.locator('[aria-current=true]');
    await button(carousel, 'Play').tap();
    // A tap becomes a click only after the finger has lifted.
    await expect(button(carousel, 'Pause')).toBeVisible();
    await expectAfter(20_000 - 1, carousel, 'First quote');
    await expectAfter(aMoment + 1, carousel, 'Second quote');
    await expect(dot).toHaveAccessibleName('Show testimonial 2');

    await page.clock.runFor(19_000);
    await button(carousel, 'Next').tap();
    await expect(dot).toHaveAccessibleName('Show testimonial 1');
    await expectAfter(19_000, carousel, 'First quote');
    await expectAfter(1000 + aMoment, carousel, 'Second quote');
  });
});
