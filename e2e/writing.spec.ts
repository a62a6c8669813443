import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { faults } from './support/host.ts';
import { knownSite } from './support/known-site.ts';
import { builtFile, cachedPaths, clearHttpCache } from './support/offline.ts';
import { holdNextTimer, link, title } from './support/screen.ts';
import { expect, hydrated, installed, phone, test } from './support/test.ts';

test.use({ variant: knownSite, viewport: phone });

const unlisted = '/insights/blog/unlisted';

/** Follows a link that no page of the site has, as the router would any other. */
const follow = (page: Page, href: string) =>
  page.evaluate((to) => {
    Object.assign(document.body.appendChild(document.createElement('a')), { href: to }).click();
  }, href);

test.describe('without the service worker', () => {
  test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

  test('code and tables bring their styles, scroll by keyboard, and code can be copied', async ({
    page,
    visit,
    host,
  }) => {
    await visit('/security');
    await expect(title(page)).toHaveText('Security');
    expect(await page.content()).not.toContain('.hljs');
    host.requests.length = 0;
    await link(page, 'every block').click();
    await expect(title(page)).toHaveText('Unlisted Read');
    expect(host.requests).not.toContain(`GET ${unlisted}`);

    for (const name of ['Code', 'Table']) {
      const box = page.getByRole('group', { name });
      await box.press('ArrowRight');
      await expect.poll(() => box.evaluate((element) => element.scrollLeft)).toBeGreaterThan(0);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    await holdNextTimer(page, 2000);
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^const wide = '.*';$/,
    );

    await link(page, 'the test').click();
    const heading = page.getByRole('heading', { name: 'Prüfung' });
    await expect(heading.locator('#prüfung')).toBeFocused();
    await expect(heading).toBeInViewport();
    await page.getByRole('link', { name: '1', exact: true }).click();
    await expect(page.getByText('The footnote.')).toBeInViewport();
  });

  test('an old address redirects on the server, in a link, and on a host with no rules', async ({
    page,
    visit,
    host,
    request,
  }) => {
    const answer = await request.get(`${host.url}/team/?trk=x`, { maxRedirects: 0 });
    expect([answer.status(), answer.headers().location]).toEqual([301, '/about?trk=x']);

    await visit('/security');
    await expect(link(page, 'our team')).toHaveAttribute('href', '/about');
    await follow(page, '/blog/short');
    await expect(title(page)).toHaveText('Short Read');

    host.fail(
      /^GET \/team/,
      faults.body('text/html', String(builtFile(host.root, 'team/index.html'))),
    );
    await page.goto(`${host.url}/team?trk=x#about-us`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${host.url}/about?trk=x#about-us`);
  });

  test('a page in a folder opens by its address and by a link, beside the page of that name', async ({
    page,
    visit,
  }) => {
    await visit('/services/readiness');
    await expect(title(page)).toHaveText('Readiness');
    await link(page, 'all services').click();
    await expect(title(page)).toContainText('Services');
    await page.reload();
    await hydrated(page);
    await follow(page, '/services/readiness');
    await expect(title(page)).toHaveText('Readiness');
  });
});

test('offline, an old address redirects, and an unlisted post opens once it has been seen', async ({
  page,
  visit,
  host,
}) => {
  await visit('/');
  await installed(page);
  expect(await cachedPaths(page)).toContain('/security.html');
  expect(existsSync(join(host.root, 'cards/security.jpg'))).toBe(true);
  for (const index of ['sw.js', 'sitemap.xml', 'feed.xml', 'data/insights/blog.json'])
    expect(String(builtFile(host.root, index)), index).not.toMatch(
      /blog\/unlisted|"unlisted"|figure-|files\//,
    );
  expect(host.requests.join()).not.toMatch(/unlisted|figure-|files\//);

  await visit(unlisted);
  await page.getByRole('img', { name: 'A chart' }).scrollIntoViewIfNeeded();
  await expect
    .poll(async () => (await cachedPaths(page)).join())
    .toMatch(/figure-chart.*unlisted\.json/);
  await clearHttpCache(page);
  await host.stop();

  expect((await page.goto(host.url + unlisted))?.status()).toBe(200);
  await hydrated(page);
  const chart = page.getByRole('img', { name: 'A chart' });
  await chart.scrollIntoViewIfNeeded();
  await expect(chart).not.toHaveJSProperty('naturalWidth', 0);

  await follow(page, '/blog/short');
  await expect(title(page)).toHaveText('Short Read');
});
