// The answer to each kind of address is in tests/service-worker.test.ts.
import type { Page } from '@playwright/test';
import { parse } from 'node-html-parser';
import { submitToDownload } from '#domain/durations.ts';
import { articlePath, dataPath, paths } from '#domain/paths.ts';
import { listFiles } from '#tools/budgets/built-site.ts';
import { faults } from './support/host.ts';
import { outbox, postCount, said, sendLead, shortPage } from './support/leads.ts';
import {
  askForSampleReport,
  builtFile,
  cachedPaths,
  clearHttpCache,
  fetchInPage,
  footerLink,
  requestedFiles,
  title,
} from './support/offline.ts';
import { content, fixedPaths } from './support/pages.ts';
import { holdNextTimer } from './support/screen.ts';
import { expect, installed, test } from './support/test.ts';

const listed = content.posts.filter(({ unlisted }) => !unlisted);

/** A page's document and data, and what the document loads other than the owner's pictures. */
function filesOf(root: string, path: string) {
  const document = path === '/' ? '/index.html' : `${path}.html`;
  const loaded = parse(String(builtFile(root, document)))
    .querySelectorAll('script[src], img, use, link[rel$=preload], link[rel=icon]')
    .map(({ attributes }) => (attributes.src ?? attributes.href).replace(/#.*/, ''))
    .filter((file) => !/^\/assets\/(cover|figure|photo)-.*(?<!\.svg)$/.test(file));
  return [document, dataPath(path), ...loaded];
}

async function askWithoutPause(page: Page) {
  const endPause = await holdNextTimer(page, submitToDownload);
  await askForSampleReport(page);
  await endPause();
}

test('after one visit, the site needs no network', async ({ page, context, visit, host }) => {
  test.slow();
  // As in Firefox and Safari, only a page can send a lead.
  await context.addInitScript('delete window.ServiceWorkerRegistration?.prototype.sync');
  await visit(paths.services);
  await installed(page);
  await clearHttpCache(page);

  await test.step('every page, its code and the newest posts are on the device, but not the search', async () => {
    const optional = /\/(search|hubspot|integrations|page-views)/i;
    const needed = [
      ...fixedPaths.flatMap((path) => filesOf(host.root, path)),
      ...listed.slice(0, 6).map(({ slug }) => dataPath(articlePath(slug))),
      ...listFiles(host.root)
        .filter((file) => /^assets\/.*\.(js|css)$/.test(file) && !optional.test(file))
        .map((file) => `/${file}`),
    ];
    const kept = await cachedPaths(page);
    expect(needed.filter((file) => !kept.includes(file))).toEqual([]);
    expect(host.requests.filter((request) => /search/i.test(request))).toEqual([]);
  });

  await test.step('the sample report is unavailable once the host has replaced it with a page', async () => {
    host.fail(/report\.pdf/, faults.fallbackPage());
    await askWithoutPause(page);
    await expect(page.getByRole('dialog', { name: 'Download Unavailable' })).toBeVisible();
    await expect.poll(host.leads).toHaveLength(1);
    await expect.poll(() => outbox(page)).toEqual([]);
  });

  await test.step('a revisit asks nothing of a network that hangs', async () => {
    const mend = host.fail(/./, faults.hang());
    host.requests.length = 0;
    await visit(`${paths.about}?trk=x`);
    await expect(title(page)).toHaveText('About Us');
    await visit(`${articlePath(listed[0].slug)}/`);
    await expect(title(page)).toHaveText(listed[0].title);
    expect(requestedFiles(host.requests)).toEqual([]);
    mend();
  });

  await host.stop();

  await test.step('the sample report opens', async () => {
    await visit(paths.services);
    const opening = context.waitForEvent('response', {
      predicate: (response) =>
        response.url().endsWith(paths.sampleReport) && response.request().method() === 'GET',
    });
    await askWithoutPause(page);
    expect((await opening).headers()['content-type']).toBe('application/pdf');
    expect(await fetchInPage(page, paths.sampleReport)).toEqual(
      builtFile(host.root, paths.sampleReport),
    );
  });

  await test.step('a query gives only its own posts, which open by their links', async () => {
    await visit(`${paths.insights}?category=Breach%20Brief`);
    await expect(page.getByRole('tab', { selected: true })).toHaveText('Breach Brief');
    const posts = listed.filter(({ category }) => category === 'Breach Brief');
    const cards = page.getByRole('article');
    await expect(cards.getByRole('heading')).toHaveText(posts.map((post) => post.title));
    for (const [index, { slug }] of posts.entries()) {
      const data = JSON.parse(String(builtFile(host.root, dataPath(articlePath(slug)))));
      const { src } = data.page.props.post.coverImage;
      await expect(cards.nth(index).locator('a')).toHaveAttribute('href', articlePath(slug));
      await expect(cards.nth(index).locator('> img')).toHaveAttribute('src', src);
    }
    await cards.first().getByRole('link').click();
    await expect(title(page)).toHaveText(posts[0].title);
  });

  await test.step('an unknown page or post has status 404', async () => {
    for (const [path, heading] of [
      [articlePath('no-such-post'), 'Blog Post Not Found'],
      ['/no/such/page', 'Oops! Page not found'],
    ]) {
      expect((await page.goto(host.url + path))?.status(), path).toBe(404);
      await expect(title(page), path).toHaveText(heading);
    }
  });

  await test.step('a notice shows for as long as the device is offline', async () => {
    const notice = page.locator('[aria-live]').getByText('You are offline');
    await expect(notice).toBeHidden();
    await context.setOffline(true);
    await expect(notice).toBeVisible();
    await footerLink(page, paths.privacy).click();
    await expect(title(page)).toHaveText('Privacy Policy');
    await expect(notice).toBeVisible();
    await context.setOffline(false);
    await expect(notice).toBeHidden();
  });

  await test.step('a lead outlasts its tab, and arrives at the next visit', async () => {
    await context.setOffline(true);
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    await page.close();
    await context.setOffline(false);
    await host.restart();

    const next = await context.newPage();
    await visit(shortPage, next);
    await expect(next.getByText(said.sentLater)).toBeVisible();
    expect(await host.leads()).toMatchObject([{ kind: 'sample-report' }, { message: 'Hello' }]);
    expect(postCount(host)).toBe(1);
  });
});
