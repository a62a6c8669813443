import type { Page } from '@playwright/test';
import * as durations from '#domain/durations.ts';
import { paths } from '#domain/paths.ts';
import { faults } from './support/host.ts';
import { blogTitles, knownSite } from './support/known-site.ts';
import { firm, fixedPaths } from './support/pages.ts';
import {
  afterFrames,
  boxOf,
  cardTitles,
  documentLoads,
  expectLandedOn,
  expectScroll,
  footerLink,
  headerLink,
  hold,
  holdNextTimer,
  laidOut,
  link,
  scrollPage,
  scrollPosition,
  selectedTab,
  title,
} from './support/screen.ts';
import { expect, hydrated, installed, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

/** Clicks it where it is, since scrolling to the footer would be the position to restore. */
const follow = (page: Page, name: string) => footerLink(page, name).dispatchEvent('click');

test('while the next page loads', async ({ page, visit, host }) => {
  /** Gives a way to let the data through, which waits until the page could have been shown. */
  function holdData(name: string) {
    const release = hold(host, new RegExp(`data/${name}\\.json`));
    return async () => {
      const arriving = page.waitForEvent('requestfinished', (request) =>
        request.url().endsWith(`data/${name}.json`),
      );
      release();
      await arriving;
      await afterFrames(page, 3);
    };
  }
  const main = page.getByRole('main');
  await visit('/about');
  const loads = documentLoads(page);

  await test.step('the old one stays until it is ready, then title and focus move', async () => {
    const arrive = holdData('services');
    await scrollPage(page, 400);
    await headerLink(page, 'Services').press('Enter');
    await expect(main).toHaveAttribute('aria-busy', 'true');
    await expect(title(page)).toHaveText('About Us');
    await expect(page).toHaveTitle(`About Us | ${firm.name}`);

    await arrive();
    await expect(title(page)).toHaveText('Services');
    await expect(title(page)).toBeFocused();
    await expect(page).toHaveTitle(`Services | ${firm.name}`);
    await expect(page.locator('[rel=canonical]')).toHaveAttribute('href', /\/services$/);
    await expect(main).toHaveAttribute('aria-busy', 'false');
    await expectScroll(page, 0);
  });

  await test.step('Back stays put, and Forward then opens it', async () => {
    const arrive = holdData('privacy-policy');
    await expect(page.locator('#closing')).toBeAttached();
    await scrollPage(page, 400);
    await follow(page, 'Privacy Policy');
    await page.goBack();
    await expect(main).toHaveAttribute('aria-busy', 'false');
    await arrive();
    await expect(title(page)).toHaveText('Services');
    await expectScroll(page, 400);
    await page.goForward();
    await expect(title(page)).toHaveText('Privacy Policy');
    await expectScroll(page, 0);
  });

  await test.step('a later link wins', async () => {
    const arrive = holdData('terms-and-conditions');
    await follow(page, 'Terms and Conditions');
    await follow(page, 'Blog');
    await expect(title(page)).toHaveText('Insights');
    await arrive();
    await expect(cardTitles(page)).toHaveText(blogTitles);
  });
  expect(loads).toEqual([]);
});

test.describe('a page is fetched ahead', () => {
  test.use({ hasTouch: true });

  test('on hover, on focus and on touch', async ({ page, visit, host, context }) => {
    await visit('/privacy-policy');
    const requested = () => host.requests.join();
    expect(requested()).not.toMatch(/(services|about|blog)\.json|InsightsPage/);
    await headerLink(page, 'Services').hover();
    await expect.poll(requested).toContain('services.json');
    await headerLink(page, 'About Us').focus();
    await expect.poll(requested).toContain('about.json');

    const { x, y } = await boxOf(headerLink(page, 'Insights'));
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await expect.poll(requested).toContain('InsightsPage');
    await expect.poll(requested).toContain('insights/blog.json');
    await expect(title(page)).toHaveText('Privacy Policy');
  });
});

test('pages start at the top, anchors land and Back restores, with slow chunks', async ({
  page,
  visit,
  host,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit('/privacy-policy');
  host.fail(/Page-.*\.js|\.json/, faults.delay(3 * durations.anchorScroll));
  await laidOut(page);
  await footerLink(page, 'About Us').scrollIntoViewIfNeeded();
  const atFooter = await scrollPosition(page);
  await follow(page, 'About Us');
  await expect(title(page)).toHaveText('About Us');
  await expectScroll(page, 0);
  await page.goBack();
  await expect(title(page)).toHaveText('Privacy Policy');
  await expectScroll(page, atFooter);

  await follow(page, 'Our Clients');
  await expectLandedOn(page, 'our-clients');
  await expect(page.locator('#our-clients')).toBeFocused();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await follow(page, 'Our Methodology');
  await expectLandedOn(page, 'our-methodology');
  await page.goBack();
  await expectLandedOn(page, 'our-clients');

  // A link to this very address lands again, and adds no step.
  await footerLink(page, 'Our Clients').click();
  await expectLandedOn(page, 'our-clients');
  await page.goBack();
  await expect(title(page)).toHaveText('Privacy Policy');
});

test('Back restores the position and the tab, also after a reload', async ({ page, visit }) => {
  await page.setViewportSize(phone);
  await visit('/insights/blog');
  await page.getByRole('tab', { name: 'Blog' }).click();
  await laidOut(page);
  await link(page, 'Short Read').scrollIntoViewIfNeeded();
  const inList = await scrollPosition(page);
  expect(inList).toBeGreaterThan(0);
  const expectList = async () => {
    await expect(selectedTab(page)).toHaveText('Blog');
    await expect(cardTitles(page)).toHaveText(blogTitles);
    await expectScroll(page, inList);
  };
  const reload = async () => {
    await page.reload();
    await hydrated(page);
  };
  await link(page, 'Short Read').click();
  await expect(title(page)).toHaveText('Short Read');
  await page.goBack();
  await expectList();
  await reload();
  await expectList();

  await page.goForward();
  await expect(title(page)).toHaveText('Short Read');
  await scrollPage(page, 300);
  await reload();
  await expectScroll(page, 300);
  await page.goBack();
  await expectList();
  await page.goForward();
  await expect(title(page)).toHaveText('Short Read');
  await expectScroll(page, 300);
});

test('Back while a reloaded page is still starting shows the earlier page', async ({
  page,
  visit,
  host,
  context,
}) => {
  // Routing turns the browser's cache off.
  await context.route('**/*', (route) => route.continue());
  await visit('/about');
  await headerLink(page, 'Services').click();
  await expect(title(page)).toHaveText('Services');
  const release = hold(host, /SampleReportPage/);
  await page.reload({ waitUntil: 'domcontentloaded' });
  // The app has begun, and waits for its page, once the router has wrapped the history.
  await page.waitForFunction(() => Object.hasOwn(history, 'pushState'));
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(`${host.url}/about`);
  release();
  await expect(title(page)).toHaveText('About Us');
});

test('a link followed in the instant of hydration opens its page', async ({ page, visit }) => {
  await page.addInitScript(() =>
    new MutationObserver(() =>
      document.querySelector<HTMLElement>('header a[href="/services"]')?.click(),
    ).observe(document, { subtree: true, attributeFilter: ['data-hydrated'] }),
  );
  await visit('/about');
  await expect(title(page)).toHaveText('Services');
});

test('another spelling of an address is the same page', async ({ page, visit }) => {
  await visit('/index.html');
  await expect(title(page)).toHaveText(firm.tagline);
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  await visit('/event/');
  await expect(headerLink(page, 'Register Now')).toBeVisible();
  await expect(headerLink(page, 'Event')).toHaveCount(0);
});

test('a link lands though a mail program has changed it', async ({ page, visit, host }) => {
  const setHash = (hash: string) => page.evaluate((to) => (location.hash = to), hash);

  await test.step('after the fragment', async () => {
    await visit('/SERVICES#our-clients?utm_source=news');
    await expectLandedOn(page, 'our-clients');
    for (const [id, addition] of [
      ['our-methodology', '&utm_source=news'],
      ['our-clients', ').'],
      ['our-methodology', '%3Futm_source%3Dnews'],
    ]) {
      await setHash(id + addition);
      await expectLandedOn(page, id);
    }
  });

  await test.step('a fragment that is no selector, or cannot be decoded, does no harm', async () => {
    for (const hash of ['1', '100%']) {
      const seekTarget = await holdNextTimer(page, durations.anchorScroll);
      await setHash(hash);
      await seekTarget();
    }
    await expect(title(page)).toHaveText('Services');
  });

  await test.step('in the path', async () => {
    await page.goto(`${host.url}/about.html).`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${host.url}/about.html`);
    await hydrated(page);
    await expect(headerLink(page, 'About Us')).toHaveAttribute('aria-current', 'page');
    await page.goto(`${host.url}/services%23our-methodology?utm_source=news`, {
      waitUntil: 'commit',
    });
    await expect(title(page)).toHaveText('Services');
    await expectLandedOn(page, 'our-methodology');
  });
});

/** The words of the page on screen, or of the document at a path, without a carousel's copies. */
const wordsOf = (page: Page, path?: string) =>
  page.evaluate(async (address) => {
    const source = address
      ? new DOMParser().parseFromString(await (await fetch(address)).text(), 'text/html')
      : document;
    const main = source.querySelector('main').cloneNode(true) as Element;
    const unread = 'script, style, [data-holds-still] > [aria-hidden]';
    for (const part of main.querySelectorAll(unread)) part.remove();
    return main.textContent;
  }, path);

test('each kind of page, reached by a link, reads as its document does', async ({
  page,
  visit,
}) => {
  await page.setViewportSize(phone);
  // This page has its form only once the app has loaded it.
  await visit(paths.verify);
  await expect(page.locator('[data-waiting]')).toHaveCount(0);
  const verifyWords = await wordsOf(page);
  await visit(paths.contact);
  // Within the site, a link to the contact page opens the dialog.
  const others = fixedPaths.filter((path) => path !== paths.contact);
  for (const href of [...others, '/insights/blog/long-read']) {
    await page.evaluate(
      (props) => {
        document.body.appendChild(Object.assign(document.createElement('a'), props)).click();
      },
      { href },
    );
    const words = href === paths.verify ? verifyWords : await wordsOf(page, href);
    await expect.poll(() => wordsOf(page), { message: href, intervals: [100] }).toBe(words);
  }
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', viewport: phone });

  test('a link to a late sentence finds it, on a first visit and on a return', async ({
    page,
    visit,
  }) => {
    for (const [slug, sentence] of [
      ['unlisted', 'The footnote'],
      ['long-read', 'Second step'],
    ]) {
      await visit(`/insights/blog/${slug}#:~:text=${encodeURIComponent(sentence)}`);
      await installed(page);
      await expect(page.getByText(sentence)).toBeInViewport();
      expect(await scrollPosition(page)).toBeGreaterThan(0);
    }
  });
});
