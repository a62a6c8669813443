import type { Locator, Page } from '@playwright/test';
import { knownSite, sparseSite } from './support/known-site.ts';
import { audiences, firm, sectionAt } from './support/pages.ts';
import { expectLandedOn, link, section, stopClock, title } from './support/screen.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block', reducedMotion: 'no-preference' });

const reasons = sectionAt('/#why-work-with-us').items;

const titles = (items: { title: string }[]) => items.map((item) => item.title);

test('Home has its seven sections in order', async ({ page, visit }) => {
  await visit('/');
  await expect(page.getByRole('main').locator('h1, h2')).toHaveText([
    firm.tagline,
    'What We Deliver',
    'Our Core Principles',
    'Who We Serve',
    'Why Work With Us',
    'Voices from Industry Leaders',
    sectionAt('/#closing').title,
  ]);
  const cards = (name: string) => section(page, name).getByRole('heading', { level: 3 });
  await expect(cards('What We Deliver')).toHaveText(titles(sectionAt('/#what-we-deliver').items));
  await expect(cards('Who We Serve')).toHaveText(titles(audiences));
  await expect(cards('Why Work With Us')).toHaveText(titles(reasons));
  await expect(link(page, 'Book a Meeting')).toHaveAttribute('href', firm.bookingUrl);
  await expect(link(page, 'Book a Meeting')).toHaveAttribute('target', '_blank');

  for (const part of [page.locator('#hero'), section(page, sectionAt('/#closing').title)]) {
    await part.getByRole('button', { name: 'Contact Us' }).click();
    const dialog = page.getByRole('dialog', { name: 'Contact Us' });
    await expect(dialog).toContainText('Enter your details and our team will reach out.');
    await dialog.getByRole('button', { name: 'Close' }).click();
  }
  await link(page, 'More details').click();
  await expect(title(page)).toHaveText('Services');
  await expectLandedOn(page, 'our-clients');
});

test('several principles can be open at once', async ({ page, visit }) => {
  await visit('/');
  const principles = page.locator('#certifications');
  const { items } = sectionAt('/#certifications');
  for (const item of items) await principles.getByText(item.title, { exact: true }).click();
  await expect(principles.locator('details[open]')).toHaveCount(items.length);
  await page.keyboard.press('Enter');
  await expect(principles.locator('details[open]')).toHaveCount(items.length - 1);
});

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

/** Under reduced motion a step takes no time, so the clock alone decides what shows. */
async function startPlaying(page: Page, noun: string) {
  const carousel = page.getByRole('region', { name: `${noun}s` });
  await carousel.scrollIntoViewIfNeeded();
  await expect(carousel).toBeInViewport();
  await stopClock(page);
  await carousel.getByRole('button', { name: 'Play' }).click();
  await page.clock.runFor(aMoment);
  return carousel;
}

const carousels = [
  { noun: 'reason', interval: 4000, slides: reasons.map(({ text }) => text) },
  { noun: 'testimonial', interval: 20_000, slides: ['First quote', 'Second quote'] },
];

for (const { noun, interval, slides } of carousels) {
  const [first = '', second = ''] = slides;

  test.describe(`the ${noun}s`, () => {
    test.beforeEach(async ({ page, visit }) => {
      await page.clock.install();
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await visit('/');
    });

    test(`advance every ${interval / 1000} s, and loop`, async ({ page }) => {
      const carousel = await startPlaying(page, noun);
      for (let step = 1; step <= slides.length * 2; step++) {
        await page.clock.runFor(interval - aMoment - 1);
        expect(await leadingSlide(carousel)).toContain(slides[(step - 1) % slides.length]);
        await page.clock.runFor(aMoment + 1);
        expect(await leadingSlide(carousel)).toContain(slides[step % slides.length]);
        await expect(carousel.locator('[aria-current=true]')).toHaveAccessibleName(
          `Show ${noun} ${(step % slides.length) + 1}`,
        );
      }
    });

    test('hold still under the pointer, with focus and when paused', async ({ page }) => {
      const carousel = await startPlaying(page, noun);
      const track = carousel.locator('[tabindex]');
      const expectAfterInterval = async (slide: string) => {
        await page.clock.runFor(interval);
        expect(await leadingSlide(carousel)).toContain(slide);
      };
      await track.hover();
      await expectAfterInterval(first);
      await page.mouse.move(0, 0);
      await page.keyboard.press('Shift+Tab');
      await track.focus();
      await expectAfterInterval(first);
      await carousel.getByRole('button', { name: 'Pause' }).click();
      await expectAfterInterval(first);
      await carousel.getByRole('button', { name: 'Play' }).click();
      await page.clock.runFor(aMoment);
      await expectAfterInterval(second);
    });

    test('start by themselves unless motion is reduced, and wrap both ways', async ({
      page,
      visit,
    }) => {
      const carousel = page.getByRole('region', { name: `${noun}s` });
      const expectSlide = (text?: string) =>
        expect.poll(async () => (await leadingSlide(carousel)) ?? '').toContain(text);
      await carousel.scrollIntoViewIfNeeded();
      await expect(carousel.getByRole('button', { name: 'Play' })).toBeVisible();
      await page.clock.runFor(interval + aMoment);
      expect(await leadingSlide(carousel)).toContain(first);

      await page.emulateMedia({ reducedMotion: 'no-preference' });
      // A new history entry, as the old one would come back with the carousel in view.
      await page.goto('about:blank');
      await visit('/');
      await stopClock(page);
      await carousel.scrollIntoViewIfNeeded();
      await expect(carousel).toBeInViewport();
      await page.clock.runFor(interval + aMoment);
      await expectSlide(second);

      await carousel.getByRole('button', { name: `Show ${noun} 1`, exact: true }).click();
      await expectSlide(first);
      await carousel.getByRole('button', { name: 'Previous' }).click();
      await expectSlide(slides.at(-1));
      await carousel.getByRole('button', { name: 'Next' }).click();
      await expectSlide(first);
    });
  });
}

test.describe('by touch', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });

  test('a slide that the visitor chose gets its full time', async ({ page, visit }) => {
    await page.clock.install();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit('/');
    const carousel = await startPlaying(page, 'testimonial');
    await page.clock.runFor(19_000);
    await carousel.getByRole('button', { name: 'Next' }).tap();
    await page.clock.runFor(19_000);
    expect(await leadingSlide(carousel)).toContain('Second quote');
    await page.clock.runFor(1000 + aMoment);
    expect(await leadingSlide(carousel)).toContain('First quote');
  });
});

test.describe('a single testimonial', () => {
  test.use({ variant: sparseSite });

  test('shows its paragraphs and source, with no arrows or dots', async ({ page, visit }) => {
    await visit('/');
    const voices = section(page, 'Voices from Industry Leaders');
    await expect(voices.locator('blockquote p')).toHaveText(['“First quote.', 'Its ending.”']);
    await expect(voices.locator('figcaption')).toContainText('First ClientFirst sector');
    await expect(voices.getByRole('button')).toHaveCount(0);
  });
});
