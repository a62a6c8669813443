import { knownEvent, knownSite } from './support/known-site.ts';
import { firm } from './support/pages.ts';
import {
  boxOf,
  afterFrames,
  expectLandedOn,
  expectScroll,
  footerLink,
  headerLink,
  link,
  scrollPage,
  scrollPosition,
  stopClock,
  title,
} from './support/screen.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

test('the banner promotes the event in a 60 s ticker that can be held', async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit('/about');
  const text = page.getByRole('banner').getByRole('paragraph');
  const ticker = () =>
    text.evaluate((element) =>
      element.getAnimations().map(({ playState, effect }) => {
        const { duration, iterations } = effect?.getTiming() ?? {};
        return `${playState} ${Number(duration)} ${iterations}`;
      }),
    );
  const expectTicker = (state: string) => expect.poll(ticker).toEqual([`${state} 60000 Infinity`]);
  const readMore = page.getByRole('link', { name: 'Read more' });
  await expect(text).toContainText(`${knownEvent.name} · Oct 30, 2025`);
  await expectTicker('running');
  await page.getByRole('button', { name: 'Contact Us' }).press('Enter');
  await expectTicker('paused');
  await page.keyboard.press('Escape');

  await text.locator('..').hover();
  await expectTicker('paused');
  await page.getByRole('button', { name: 'Pause announcement' }).click();
  await page.mouse.move(700, 500);
  await expectTicker('paused');
  await page.getByRole('button', { name: 'Play announcement' }).click();
  await expectTicker('running');
  await page.keyboard.press('Tab');
  await expect(readMore).toBeFocused();
  await expectTicker('paused');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(ticker).toEqual([]);
  await readMore.click();
  await expect(title(page)).toHaveText(knownEvent.name);
});

test('the header', async ({ page, visit, host }) => {
  await visit('/privacy-policy');

  await test.step('stays in place, and is more opaque past 50 px', async () => {
    const bar = headerLink(page, firm.name).locator('..');
    const opacity = async () => {
      await afterFrames(page, 3);
      const colour = await bar.evaluate((element) => getComputedStyle(element).backgroundColor);
      return Number(/\/ ([\d.]+)/.exec(colour)?.[1] ?? 1);
    };
    const [atTop, place] = [await opacity(), await boxOf(bar)];
    expect((await boxOf(page.getByRole('main'))).y).toBe(place.y + place.height);
    await scrollPage(page, 50);
    expect(await opacity()).toBe(atTop);
    await scrollPage(page, 51);
    await expect.poll(opacity).toBeGreaterThan(atTop);
    expect(await boxOf(bar)).toEqual(place);
    await scrollPage(page, 50);
    await expect.poll(opacity).toBe(atTop);
  });

  const entries = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  await test.step('leads to each page', async () => {
    await expect(entries).toHaveText(['Home', 'Services', 'Insights', 'About Us', 'Event']);
    for (const [name, path, heading] of [
      ['Services', '/services', 'Services'],
      ['Insights', '/insights/blog', 'Insights'],
      ['About Us', '/about#about-us', 'About Us'],
      ['Home', '/#hero', firm.tagline],
    ] as const) {
      await headerLink(page, name).click();
      await expect(title(page)).toHaveText(heading);
      await expect(page).toHaveURL(host.url + path);
      await expect(headerLink(page, name)).toHaveAttribute('aria-current', 'page');
    }
  });

  await test.step('scrolls Home back to the hero', async () => {
    // With no fragment, no scroll is still to come.
    await headerLink(page, firm.name).click();
    await expect(page.locator('#closing')).toBeAttached();
    await scrollPage(page, 1500);
    await headerLink(page, 'Home').click();
    await expectScroll(page, 0);
  });

  await test.step('has Register Now on the event', async () => {
    await headerLink(page, 'Event').click();
    await expect(entries).toHaveText(['Home', 'Services', 'Insights', 'About Us', 'Register Now']);
    await expect(entries.last()).toHaveAttribute('href', knownEvent.registerUrl);
    await expect(entries.last()).toHaveAttribute('target', '_blank');
  });
});

test('on a phone, a sheet on the right holds the entries, and choosing one closes it', async ({
  page,
  visit,
  context,
}) => {
  await context.route(knownEvent.registerUrl, (route) => route.fulfill({ body: 'Registration' }));
  await page.setViewportSize(phone);
  await visit('/');
  await expect(headerLink(page, 'Services')).toBeHidden();
  const sheet = page.getByRole('dialog', { name: 'Navigation' });
  const open = () => page.getByRole('button', { name: 'Open navigation' }).click();
  await open();
  await expect(sheet.getByRole('link')).toHaveText([
    'Home',
    'Services',
    'Insights',
    'About Us',
    'Event',
  ]);
  await expect
    .poll(() => sheet.evaluate((element) => element.getBoundingClientRect().right))
    .toBe(phone.width);
  await link(sheet, 'Home').click();
  await expect(sheet).toBeHidden();

  await open();
  await link(sheet, 'Event').click();
  await expect(sheet).toBeHidden();
  await expect(title(page)).toHaveText(knownEvent.name);
  await expect(title(page)).toBeFocused();

  await open();
  const opening = context.waitForEvent('page');
  await link(sheet, 'Register Now').click();
  await expect(await opening).toHaveURL(knownEvent.registerUrl);
  await expect(sheet).toBeHidden();
});

test('a hash is scrolled to after 100 ms, smoothly unless motion is reduced', async ({
  page,
  visit,
}) => {
  await page.clock.install();
  await visit('/event');
  await footerLink(page, 'Voices from Industry Leaders').press('Enter');
  await expectLandedOn(page, 'voices-from-industry-leaders');

  await stopClock(page);
  await footerLink(page, 'Who We Serve').press('Enter');
  const start = await scrollPosition(page);
  await page.clock.runFor(99);
  expect(await scrollPosition(page)).toBe(start);
  await page.clock.runFor(1);
  expect(await scrollPosition(page)).toBeLessThan(start);
  await expectLandedOn(page, 'who-we-serve');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const requests = await page.locator('#certifications').evaluateHandle((target) => {
    const seen: unknown[] = [];
    target.scrollIntoView = (options) => {
      seen.push(options);
      Element.prototype.scrollIntoView.call(target, options);
    };
    return seen;
  });
  await footerLink(page, 'Our Core Principles').dispatchEvent('click');
  await page.clock.runFor(100);
  await expectLandedOn(page, 'certifications');
  expect(await requests.jsonValue()).toEqual([{ behavior: 'smooth' }]);
});
