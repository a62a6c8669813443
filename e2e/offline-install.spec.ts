import { articlePath, paths, dataPath } from '#domain/paths.ts';
import { runCheck } from './support/dashboard.ts';
import { faults } from './support/host.ts';
import {
  builtFile,
  cachedPaths,
  clearHttpCache,
  expectPersonalReport,
  installBrokeOff,
  requestedFiles,
  title,
  wholeInstall,
} from './support/offline.ts';
import { content } from './support/pages.ts';
import { expect, installed, test } from './support/test.ts';

const [newest = { slug: '', title: '' }, second = newest] = content.posts;

test('an install that breaks off resumes by itself with what it had, and then makes a PDF offline', async ({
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

test('the site and the article that a visitor came in by are kept, and again once evicted, though the host drops .html', async ({
  page,
  visit,
  host,
}) => {
  host.fail(/\.html$/, (response, _, { url = '' }) =>
    response.writeHead(308, { Location: url.replace(/(index)?\.html$/, '') }).end(),
  );
  const path = articlePath(newest.slug);
  await visit(path);
  await installed(page);
  expect(host.requests).toContain('GET /about');
  await expect.poll(() => cachedPaths(page)).toContain(`${path}.html`);
  const before = await cachedPaths(page);

  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await visit(path);
  await expect(title(page)).toHaveText(newest.title);
  await expect.poll(() => cachedPaths(page), wholeInstall).toEqual(before);

  await clearHttpCache(page);
  await host.stop();
  // The article's own document paints sooner than the shell.
  const response = await page.goto(host.url + path);
  expect(await response?.body()).toEqual(builtFile(host.root, `${path}.html`));
  await visit(paths.about);
  await expect(title(page)).toHaveText('About Us');
});

test('for a visitor who saves data, a post is kept once read, and an unread one says that it is missing', async ({
  page,
  visit,
  host,
}) => {
  test.skip(second === newest, 'There is only one post');
  // The browser's own override does not reach a service worker.
  const setting = `Object.defineProperty(NetworkInformation.prototype, 'saveData', { value: true });`;
  const script = setting + String(builtFile(host.root, paths.serviceWorker));
  host.fail(/sw\.js$/, faults.body('text/javascript', script));
  await visit('/');
  await installed(page);
  expect(host.requests.join()).not.toMatch(/assets\/engine\/|\/blog\/.*json|report\.pdf/);
  expect(await cachedPaths(page)).toContain(dataPath(paths.privacy));

  const path = articlePath(newest.slug);
  await visit(path);
  await expect.poll(() => cachedPaths(page)).toContain(dataPath(path));
  await clearHttpCache(page);
  await host.stop();
  await visit(path);
  await expect(title(page)).toHaveText(newest.title);
  await visit(articlePath(second.slug));
  await expect(title(page)).toHaveText('This page is not available offline');

  await host.restart();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(title(page)).toHaveText(second.title);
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
