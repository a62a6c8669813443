import { articlePath, paths, dataPath } from '#domain/paths.ts';
import { runCheck } from './support/dashboard.ts';
import { faults } from './support/host.ts';
import {
  builtFile,
  cachedPaths,
  clearHttpCache,
  expectPersonalReport,
  footerLink,
  installBrokeOff,
  requestedFiles,
  title,
  wholeInstall,
} from './support/offline.ts';
import { content } from './support/pages.ts';
import { expect, installed, test } from './support/test.ts';

const [newest = { slug: '', title: '' }, second = newest] = content.posts;

test('an install that breaks off resumes by itself with what it had', async ({
  page,
  visit,
  host,
}) => {
  await page.clock.install();
  const mend = host.fail(/jspdf/, (response) => {
    response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Length': 9999 });
    response.write('// The link breaks here', () => response.destroy());
  });
  await visit('/');
  await installBrokeOff(page, host, 'jspdf');
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  const had = await cachedPaths(page);
  expect(had).toContain('/about.html');
  expect(had.join()).not.toContain('jspdf');

  await clearHttpCache(page);
  host.requests.length = 0;
  mend();
  await page.clock.fastForward('05:00');
  await installed(page);
  expect(requestedFiles(host.requests).filter((path) => had.includes(path))).toEqual([]);

  await host.stop();
  await visit(paths.assess);
  await runCheck(page);
  await expectPersonalReport(page);
});

test('a holding page is not kept as the site, even from the browser’s cache', async ({
  page,
  visit,
  host,
}) => {
  const mend = host.fail(/^GET \/(about|data\/about)/, (response, _, { url }) => {
    const type = url?.endsWith('.html') ? 'text/html' : 'text/javascript';
    const caching = url?.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': caching }).end('Back soon');
  });
  await page.clock.install();
  await visit('/');
  await installBrokeOff(page, host, 'about');
  expect((await cachedPaths(page)).join()).not.toMatch(/\/about/i);

  mend();
  await page.clock.fastForward('05:00');
  await installed(page);
  await host.stop();
  await visit(paths.about);
  await expect(title(page)).toHaveText('About Us');
});

test('a page given in place of a script is not kept as that script', async ({
  page,
  visit,
  host,
}) => {
  const mend = host.fail(/jspdf/, faults.fallbackPage());
  await visit('/');
  await installed(page);
  expect((await cachedPaths(page)).join()).not.toContain('jspdf');

  mend();
  await visit('/');
  await expect.poll(async () => (await cachedPaths(page)).join()).toContain('jspdf');
});

test('a host that drops .html by redirect still works offline', async ({ page, visit, host }) => {
  host.fail(/\.html$/, (response, _, { url = '' }) =>
    response.writeHead(308, { Location: url.replace(/(index)?\.html$/, '') }).end(),
  );
  await visit('/');
  await installed(page);
  expect(host.requests).toContain('GET /about');
  await host.stop();
  await visit(paths.about);
  await expect(title(page)).toHaveText('About Us');
  await visit(articlePath(newest.slug));
  await expect(title(page)).toHaveText(newest.title);
});

test('evicted storage leaves the site working, and fills again', async ({ page, visit, host }) => {
  await visit('/');
  await installed(page);
  const before = await cachedPaths(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

  await visit(articlePath(newest.slug));
  await expect(title(page)).toHaveText(newest.title);
  const withArticle = [...before, `${articlePath(newest.slug)}.html`].sort();
  await expect.poll(() => cachedPaths(page), wholeInstall).toEqual(withArticle);
  await clearHttpCache(page);
  await host.stop();
  await visit(paths.about);
  await expect(title(page)).toHaveText('About Us');
});

test('an article that a visitor came in by is kept as the document that paints soonest', async ({
  page,
  visit,
  host,
}) => {
  const path = articlePath(newest.slug);
  await visit(path);
  await installed(page);
  await expect.poll(() => cachedPaths(page)).toContain(`${path}.html`);
  await clearHttpCache(page);
  await host.stop();

  const response = await page.goto(host.url + path);
  expect(await response?.body()).toEqual(builtFile(host.root, `${path}.html`));
});

test.describe('for a visitor who saves data', () => {
  test.beforeEach(async ({ page, visit, host }) => {
    // The browser's own override does not reach a service worker.
    const setting = `Object.defineProperty(NetworkInformation.prototype, 'saveData', { value: true });`;
    const script = setting + String(builtFile(host.root, paths.serviceWorker));
    host.fail(/sw\.js$/, faults.body('text/javascript', script));
    await visit('/');
    await installed(page);
  });

  test('the engine is fetched only on use, and then kept', async ({ page, visit, host }) => {
    expect(host.requests.join()).not.toMatch(/assets\/engine\/|\/blog\/.*json|report\.pdf/);
    await visit(paths.assess);
    await runCheck(page);
    await expectPersonalReport(page);

    await clearHttpCache(page);
    await host.stop();
    // Opening the same address again would bring its result back.
    await page.goto('about:blank');
    await visit(paths.assess);
    await runCheck(page);
    await expectPersonalReport(page);
  });

  test('a post is kept once read, and an unread one says that it is missing', async ({
    page,
    visit,
    host,
  }) => {
    test.skip(second === newest, 'There is only one post');
    await visit(articlePath(newest.slug));
    await expect.poll(() => cachedPaths(page)).toContain(dataPath(articlePath(newest.slug)));
    await clearHttpCache(page);
    await host.stop();

    await visit(articlePath(newest.slug));
    await expect(title(page)).toHaveText(newest.title);
    await footerLink(page, paths.privacy).click();
    await expect(title(page)).toHaveText('Privacy Policy');
    await visit(articlePath(second.slug));
    await expect(title(page)).toHaveText('This page is not available offline');

    await host.restart();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(title(page)).toHaveText(second.title);
  });
});

test('the browser finds the site installable @whole-browser', async ({
  playwright,
  launchOptions,
  host,
}) => {
  // Nothing is installable in a private window, which is what the other tests have.
  const context = await playwright.chromium.launchPersistentContext('', launchOptions);
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const errorsAt = async (path: string) => {
      await page.goto(host.url + path);
      return (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
    };
    expect(await errorsAt('/')).toEqual([]);
    expect(await errorsAt('/robots.txt')).not.toEqual([]);
  } finally {
    await context.close();
  }
});
