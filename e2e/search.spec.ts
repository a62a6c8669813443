import type { Page } from '@playwright/test';
import { cachedPaths, clearHttpCache, wholeInstall } from './support/offline.ts';
import { faults } from './support/host.ts';
import { knownSite } from './support/known-site.ts';
import { cardTitles, link } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

const field = (page: Page) => page.getByRole('searchbox', { name: 'Search the posts' });
const status = (page: Page) => page.getByRole('tabpanel').getByRole('status');

test('a search is tried again, forgives a typo, keeps to its tab, and comes back with its address', async ({
  page,
  visit,
  host,
}) => {
  const mend = host.fail(/assets\/search\//, faults.fallbackPage());
  await visit('/insights/blog?category=Breach%20Brief');
  await field(page).fill('lnog');
  await expect(page.getByRole('alert')).toContainText('The search could not be loaded');
  mend();
  await page.getByRole('button', { name: 'Try again' }).press('Enter');
  await expect(status(page)).toHaveText('Nothing found for “lnog”');
  await page.getByRole('button', { name: 'Show 1 post in another category' }).click();
  await expect(cardTitles(page)).toHaveText(['Long Read']);
  await expect(page.getByRole('mark').first()).toHaveText('Long');
  await expect(page).toHaveURL(/\?category=All&q=lnog$/);

  await link(page, 'Long Read').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Long Read');
  await page.goBack();
  await expect(field(page)).toHaveValue('lnog');
  await expect(status(page)).toHaveText('1 post for “lnog”');

  // Until the visitor acts, the site may still move the focus back to where it was.
  await field(page).click();
  await field(page).fill('<b>50%25 & more');
  await expect(page).toHaveURL(/q=%3Cb%3E50%2525%20%26%20more$/);
  await page.reload();
  await expect(status(page)).toHaveText('Nothing found for “<b>50%25 & more”');
  await field(page).click();
  await field(page).clear();
  await expect(cardTitles(page)).toHaveCount(5);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a search that is first used before the install then works offline', async ({
    page,
    visit,
    host,
  }) => {
    const mend = host.fail(/sw\.js/, faults.drop());
    await visit('/insights/blog');
    await expect.poll(() => host.requests).toContain('GET /sw.js');
    expect(host.requests.filter((request) => /search/i.test(request))).toEqual([]);
    await field(page).fill('long');
    await expect(cardTitles(page)).toHaveText(['Long Read']);
    mend();
    await page.evaluate(() => dispatchEvent(new Event('online')));

    // The page's code, the engine's, the catalogue and one shard.
    const kept = async () => (await cachedPaths(page)).filter((path) => /search/i.test(path));
    await expect.poll(kept, wholeInstall).toHaveLength(4);
    await clearHttpCache(page);
    await host.stop();
    await visit('/insights/blog?q=short');
    await expect(cardTitles(page)).toHaveText(['Short Read']);
  });
});
