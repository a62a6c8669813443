import { articlePath, paths } from '#domain/paths.ts';
import { installedFiles } from '#tools/budgets/built-site.ts';
import { runCheck } from './support/dashboard.ts';
import { faults } from './support/host.ts';
import {
  askForSampleReport,
  builtFile,
  clearHttpCache,
  expectPersonalReport,
  fetchInPage,
  footerLink,
  title,
} from './support/offline.ts';
import { content, fixedPaths } from './support/pages.ts';
import { expect, hydrated, installed, test } from './support/test.ts';

/** An install takes the newest posts, as far as its allowance goes. */
function installedPosts(root: string) {
  const files = installedFiles(root);
  return content.posts.filter(({ slug }) => files.includes(`data/insights/blog/${slug}.json`));
}

test.beforeEach(async ({ page, visit }) => {
  await visit('/');
  await installed(page);
  await clearHttpCache(page);
});

test.describe('after one visit, with the server stopped', () => {
  test.beforeEach(({ host }) => host.stop());

  test('the whole site can be used', async ({ page, context, visit, host }) => {
    await test.step('every page loads by its address, with a query or a trailing slash too', async () => {
      const posts = installedPosts(host.root);
      expect(posts.length).toBeGreaterThanOrEqual(
        Math.min(content.posts.filter(({ unlisted }) => !unlisted).length, 6),
      );
      const failed: string[] = [];
      page.on('requestfailed', (request) => {
        if (request.failure()?.errorText !== 'net::ERR_ABORTED') failed.push(request.url());
      });

      const articles = posts.map(({ slug }) => articlePath(slug));
      for (const path of [...fixedPaths, articles[0], articles.at(-1)]) {
        const html = String(builtFile(host.root, path === '/' ? 'index.html' : `${path}.html`));
        const heading = await page.evaluate(
          (source) =>
            new DOMParser().parseFromString(source, 'text/html').querySelector('h1')?.textContent,
          html,
        );
        const isSpeltEveryWay = [paths.insights, articles[0]].includes(path);
        for (const address of isSpeltEveryWay
          ? [path, `${path}?trk=x`, `${path}/`]
          : [`${path}?trk=x`]) {
          const response = await page.goto(host.url + address);
          await hydrated(page);
          expect(response?.status(), address).toBe(200);
          await expect(title(page), address).toHaveText(heading ?? 'a heading');
        }
      }
      expect(failed).toEqual([]);
    });

    await test.step('links lead from page to page, and an unknown page or post has status 404', async () => {
      await visit('/');
      await footerLink(page, paths.insights).click();
      await page.getByRole('tab', { name: 'All' }).click();
      const card = page.getByRole('article').getByRole('heading').first();
      const name = await card.innerText();
      await card.getByRole('link').click();
      await expect(title(page)).toHaveText(name);

      for (const [path, heading] of [
        ['/no/such/page', 'Oops! Page not found'],
        ['/release-1.2', 'Oops! Page not found'],
        [articlePath('no-such-post'), 'Blog Post Not Found'],
      ]) {
        expect((await page.goto(host.url + path))?.status(), path).toBe(404);
        await expect(title(page), path).toHaveText(heading);
      }
    });

    await test.step('the sample report opens', async () => {
      await visit(paths.services);
      const opening = context.waitForEvent('response', {
        predicate: (response) =>
          response.url().endsWith(paths.sampleReport) && response.request().method() === 'GET',
      });
      await askForSampleReport(page);
      expect((await opening).headers()['content-type']).toBe('application/pdf');
      expect(await fetchInPage(page, paths.sampleReport)).toEqual(
        builtFile(host.root, paths.sampleReport),
      );
    });

    await test.step('the assessment runs through to its PDF', async () => {
      await visit(paths.assess);
      await runCheck(page);
      await expectPersonalReport(page);
    });
  });
});

test('the service worker answers only for what is its own', async ({ page, context, host }) => {
  await test.step('real files are not swallowed by a page', async () => {
    const files = [
      [paths.sampleReport, 'pdf'],
      [`${paths.sampleReport}?v=2`, 'pdf'],
      [paths.sitemap, 'xml'],
      [paths.feed, 'xml'],
      ['/robots.txt', 'text/plain'],
      ...(content.events[0].ended ? [] : [[paths.calendar, 'text/calendar'] as const]),
    ] as const;
    for (const [address, type] of files) {
      const tab = await context.newPage();
      const answer = tab.waitForResponse(host.url + address);
      // The browser may save a file instead of showing it, which ends the navigation.
      await tab.goto(host.url + address).catch(() => undefined);
      expect((await answer).headers()['content-type'], address).toContain(type);
      await tab.close();
      const file = builtFile(host.root, address.replace(/\?.*/, ''));
      expect(await fetchInPage(page, address), address).toEqual(file);
    }
  });

  await test.step('the server’s own addresses, the editor and the keys are left to the network', async () => {
    for (const path of [
      '/api/leads',
      '/desk',
      '/desk/leads',
      '/admin/',
      '/.well-known/jwks.json',
    ]) {
      host.fail(new RegExp(`^GET ${path}$`), faults.body('text/plain', 'From the host'));
      expect((await page.goto(host.url + path))?.fromServiceWorker(), path).toBe(false);
    }
  });
});

test('a notice shows while offline, and a report that the host has replaced with a page is unavailable', async ({
  page,
  context,
  visit,
  host,
}) => {
  const notice = page.locator('[aria-live]').getByText('You are offline');
  await expect(notice).toBeHidden();
  await context.setOffline(true);
  await expect(notice).toBeVisible();
  await footerLink(page, paths.privacy).click();
  await expect(title(page)).toHaveText('Privacy Policy');
  await expect(notice).toBeVisible();
  await context.setOffline(false);
  await expect(notice).toBeHidden();

  host.fail(/report\.pdf/, faults.fallbackPage());
  await visit(paths.services);
  await askForSampleReport(page);
  await expect(page.getByRole('dialog', { name: 'Download Unavailable' })).toBeVisible();
});

test('a revisit needs nothing from a network that hangs, and a query gives only its own page', async ({
  page,
  visit,
  host,
}) => {
  const mend = host.fail(/./, faults.hang());
  host.requests.length = 0;
  const [post] = installedPosts(host.root);
  await visit(paths.about);
  await expect(title(page)).toHaveText('About Us');
  await visit(articlePath(post?.slug ?? ''));
  await expect(title(page)).toHaveText(post?.title ?? 'a post');
  expect(host.requests.filter((line) => line !== `GET ${paths.serviceWorker}`)).toEqual([]);
  expect(await fetchInPage(page, paths.sampleReport)).toEqual(
    builtFile(host.root, paths.sampleReport),
  );
  mend();

  for (const isOffline of [false, true]) {
    if (isOffline) await host.stop();
    for (const address of [`${paths.about}?trk=x`, `${paths.about}/`]) {
      await visit(address);
      await expect(title(page)).toHaveText('About Us');
    }

    await visit(`${paths.insights}?category=Breach%20Brief`);
    await expect(page.getByRole('tab', { selected: true })).toHaveText('Breach Brief');
    const posts = content.posts.filter(
      (post) => post.category === 'Breach Brief' && !post.unlisted,
    );
    const cards = page.getByRole('article');
    await expect(cards.getByRole('heading')).toHaveText(posts.map((post) => post.title));
    for (const [index, { slug }] of posts.entries()) {
      const { coverImage } = JSON.parse(
        String(builtFile(host.root, `data/insights/blog/${slug}.json`)),
      ).page.props.post;
      await expect(cards.nth(index).getByRole('link')).toHaveAttribute('href', articlePath(slug));
      await expect(cards.nth(index).locator('> img')).toHaveAttribute('src', coverImage.src);
    }
  }
});
