import { blogTitles, knownSite } from './support/known-site.ts';
import { firm, fixedPaths } from './support/pages.ts';
import {
  boxOf,
  cardTitles,
  documentLoads,
  expectLandedOn,
  expectScroll,
  footerLink,
  headerLink,
  hold,
  link,
  scrollPage,
  scrollPosition,
  selectedTab,
  title,
} from './support/screen.ts';
import { expect, hydrated, installed, phone, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block', reducedMotion: 'no-preference' });

test('the old page stays until the next is ready, then title and focus move', async ({
  page,
  visit,
  host,
}) => {
  const release = hold(host, /data\/services\.json/);
  await visit('/about');
  const loads = documentLoads(page);
  await scrollPage(page, 400);
  await headerLink(page, 'Services').press('Enter');
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'true');
  await expect(title(page)).toHaveText('About Us');
  await expect(page).toHaveTitle(`About Us | ${firm.name}`);

  release();
  await expect(title(page)).toHaveText('Services');
  await expect(title(page)).toBeFocused();
  await expect(page).toHaveTitle(`Services | ${firm.name}`);
  await expect(page.locator('[rel=canonical]')).toHaveAttribute('href', /\/services$/);
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  await expectScroll(page, 0);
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

for (const isSlow of [false, true]) {
  test(`pages start at the top, anchors land and Back restores${isSlow ? ', with slow chunks' : ''}`, async ({
    page,
    visit,
    host,
  }) => {
    await visit('/');
    if (isSlow) host.fail(/Page-.*\.js|\.json/, (_, serve) => setTimeout(serve, 600));
    await footerLink(page, 'Privacy Policy').scrollIntoViewIfNeeded();
    const atFooter = await scrollPosition(page);
    await footerLink(page, 'Privacy Policy').click();
    await expect(title(page)).toHaveText('Privacy Policy');
    await expectScroll(page, 0);
    await page.goBack();
    await expect(title(page)).toHaveText(firm.tagline);
    await expectScroll(page, atFooter);

    // Clicked where they are, since scrolling to the footer would be the position to restore.
    const follow = (name: string) => footerLink(page, name).dispatchEvent('click');
    await follow('Our Clients');
    await expectLandedOn(page, 'our-clients');
    await expect(page.locator('#our-clients')).toBeFocused();
    await follow('Our Methodology');
    await expectLandedOn(page, 'our-methodology');
    await page.goBack();
    await expectLandedOn(page, 'our-clients');

    await footerLink(page, 'Our Clients').click();
    await expectLandedOn(page, 'our-clients');
    await page.goBack();
    await expect(title(page)).toHaveText(firm.tagline);
  });
}

test('Back restores the position and the tab, also after a reload', async ({ page, visit }) => {
  await page.setViewportSize(phone);
  await visit('/insights/blog');
  await page.getByRole('tab', { name: 'Blog' }).click();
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

test('Back while a page is loading stays put, and Forward then opens it', async ({
  page,
  visit,
  host,
}) => {
  const release = hold(host, /data\/services\.json/);
  await visit('/about');
  await scrollPage(page, 400);
  await headerLink(page, 'Services').dispatchEvent('click');
  await page.goBack();
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  const arriving = page.waitForEvent('requestfinished', (request) =>
    /data\/services\.json/.test(request.url()),
  );
  release();
  await arriving;
  await expect(title(page)).toHaveText('About Us');
  await expectScroll(page, 400);
  await page.goForward();
  await expect(title(page)).toHaveText('Services');
  await expectScroll(page, 0);
});

test('of two links followed on a slow line, the later one wins', async ({ page, visit, host }) => {
  const release = hold(host, /data\/services\.json/);
  await visit('/about');
  await headerLink(page, 'Services').click();
  await headerLink(page, 'Insights').click();
  await expect(title(page)).toHaveText('Insights');
  const arriving = page.waitForEvent('requestfinished', (request) =>
    /data\/services\.json/.test(request.url()),
  );
  release();
  await arriving;
  await page.getByRole('tab', { name: 'Blog' }).click();
  await expect(cardTitles(page)).toHaveText(blogTitles);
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
  const release = hold(host, /data\/services\.json/);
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

test('odd addresses reach the right page', async ({ page, visit }) => {
  for (const path of ['/services#100%', '/services#1', '/SERVICES', '/services.html']) {
    await visit(path);
    await expect(title(page)).toHaveText('Services');
  }
  await page.evaluate(() => (location.hash = '100%'));
  await page.evaluate(() => (location.hash = 'our-clients'));
  await expectLandedOn(page, 'our-clients');
  await visit('/index.html');
  await expect(title(page)).toHaveText(firm.tagline);
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  await visit('/event/');
  await expect(headerLink(page, 'Register Now')).toBeVisible();
  await expect(headerLink(page, 'Event')).toHaveCount(0);
});

test('a link opened in a new tab leaves this one alone', async ({ page, visit, context, host }) => {
  await visit('/about');
  const opening = context.waitForEvent('page');
  await headerLink(page, 'Services').click({ modifiers: ['ControlOrMeta'] });
  await expect(await opening).toHaveURL(`${host.url}/services`);
  await expect(page).toHaveURL(`${host.url}/about`);
});

test('a link lands though a mail program has changed it', async ({ page, visit, host }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const addition of ['?utm_source=news', '&utm_source=news', ').', '%3Futm_source%3Dnews']) {
    await page.goto('about:blank');
    await visit(`/services#our-clients${addition}`);
    await expectLandedOn(page, 'our-clients');
  }
  await page.goto(`${host.url}/services%23our-methodology?utm_source=news`, {
    waitUntil: 'commit',
  });
  await expect(title(page)).toHaveText('Services');
  await expectLandedOn(page, 'our-methodology');
  await page.goto(`${host.url}/about).`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${host.url}/about`);
});

test('each kind of page, reached by a link, reads as its document does', async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const texts = new Map<string, string | null>();
  for (const path of [...fixedPaths, '/insights/blog/long-read']) {
    await visit(path);
    await expect(page.locator('[data-waiting]')).toHaveCount(0);
    texts.set(path, await page.getByRole('main').textContent());
  }
  // Within the site, a link to it opens the dialog.
  texts.delete('/contact');
  for (const [href, text] of texts) {
    await page.evaluate(
      (props) => {
        document.body.appendChild(Object.assign(document.createElement('a'), props)).click();
      },
      { href },
    );
    await expect(page.getByRole('main'), href).toHaveText(text ?? '');
  }
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', viewport: phone });

  for (const isReturn of [false, true]) {
    test(`a link to a late sentence finds it on a ${isReturn ? 'return' : 'first visit'}`, async ({
      page,
      visit,
    }) => {
      if (isReturn) await visit('/').then(() => installed(page));
      await visit('/insights/blog/long-read#:~:text=Second%20step');
      await installed(page);
      await expect(page.getByText('Second step')).toBeInViewport();
    });
  }
});
