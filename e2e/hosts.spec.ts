import { articlePath, paths } from '#domain/paths.ts';
import { caching, securityHeaders } from '#domain/policy.ts';
import { build } from './support/builds.ts';
import { runCheck } from './support/dashboard.ts';
import { nginxPath, startNginx } from './support/nginx.ts';
import {
  builtFile,
  clearHttpCache,
  expectPersonalReport,
  fetchInPage,
  title,
} from './support/offline.ts';
import { content, fixedPaths } from './support/pages.ts';
import {
  test as base,
  expect,
  fillLead,
  hydrated,
  installed,
  openContact,
  visitor,
} from './support/test.ts';
import { variants } from './support/variants.ts';

const test = base.extend<{ nginx: { url: string; root: string; close: () => Promise<void> } }>({
  nginx: [
    async ({ variant }, use) => {
      const root = await build(variant);
      const { base: subPath } = JSON.parse(String(builtFile(root, 'site.json')));
      const server = await startNginx({ root, base: subPath });
      await use({ ...server, root });
      await server.close();
    },
    { timeout: 180_000 },
  ],
});

test.skip(!nginxPath, 'nginx is not installed');

const lowerCaseHeaders = Object.fromEntries(
  Object.entries(securityHeaders).map(([name, value]) => [name.toLowerCase(), value]),
);

for (const [place, variant, post] of [
  ['at the root', variants.stock, articlePath(content.posts[0].slug)],
  ['under a sub-path', variants.sparse, articlePath('new-post')],
] as const) {
  test.describe(`nginx with the recipe, ${place} @all`, () => {
    test.use({ variant });

    test('serves each page, with or without a slash or a query', async ({ request, nginx }) => {
      for (const path of [...fixedPaths, post]) {
        const file = builtFile(nginx.root, path === '/' ? 'index.html' : `${path}.html`);
        for (const address of [path, `${path}?trk=x`, path.replace(/\/?$/, '/')]) {
          const response = await request.get(nginx.url + address, { maxRedirects: 0 });
          expect(response.status(), address).toBe(200);
          expect(await response.text(), address).toBe(String(file));
        }
      }
      expect((await request.get(nginx.url)).url()).toBe(`${nginx.url}/`);
    });

    test("sends the built-in server's headers", async ({ request, nginx }) => {
      const [script] =
        /assets\/[\w-]+\.js\b/.exec(String(builtFile(nginx.root, 'index.html'))) ?? [];
      const gzip = { 'content-encoding': 'gzip' };
      for (const [path, status, type, cacheControl, more] of [
        [paths.about, 200, 'text/html', caching.other, gzip],
        [`/${script}`, 200, 'text/javascript', caching.hashed, gzip],
        [paths.serviceWorker, 200, 'text/javascript', caching.other],
        [paths.manifest, 200, 'application/manifest+json', caching.other],
        [paths.sampleReport, 200, 'application/pdf', caching.other],
        ['/no/such/page', 404, 'text/html', caching.other],
        ['/assets/gone.js', 404, 'text/html', caching.other],
      ] as const) {
        const response = await request.get(nginx.url + path);
        expect(response.status(), path).toBe(status);
        expect(response.headers(), path).toMatchObject({
          ...lowerCaseHeaders,
          ...more,
          'content-type': expect.stringContaining(type),
          'cache-control': cacheControl,
        });
      }
    });

    test('shows the 404 page, which leads home, where the form says that there is no inbox', async ({
      page,
      nginx,
    }) => {
      expect((await page.goto(`${nginx.url}/no/such/page`))?.status()).toBe(404);
      await hydrated(page);
      await expect(title(page)).toHaveText('Oops! Page not found');
      await page.getByRole('link', { name: 'Return to Home' }).click();
      await expect(page).toHaveURL(`${nginx.url}/`);
      await expect(page).toHaveTitle(`${content.firm.name} | ${content.firm.tagline}`);

      const dialog = await openContact(page);
      await fillLead(dialog);
      await dialog.getByRole('button', { name: 'Send' }).click();
      await expect(dialog.getByRole('alert')).toContainText('not sent');
      await expect(dialog.getByRole('link', { name: 'send it by email' })).toHaveAttribute(
        'href',
        /^mailto:/,
      );
      await expect(dialog.getByRole('textbox', { name: 'Email' })).toHaveValue(visitor.email);
    });

    test('works once nginx has stopped', async ({ page, nginx }) => {
      await page.goto(`${nginx.url}/`);
      await installed(page);
      await clearHttpCache(page);
      await nginx.close();

      expect((await page.goto(`${nginx.url}/no/such/page`))?.status()).toBe(404);
      await expect(title(page)).toHaveText('Oops! Page not found');
      await page.goto(`${nginx.url}${post}/`);
      await expect(page.getByRole('main').getByRole('article').first()).toBeVisible();
      expect(await fetchInPage(page, nginx.url + paths.sampleReport)).toEqual(
        builtFile(nginx.root, paths.sampleReport),
      );
      await page.goto(`${nginx.url}${paths.assess}?trk=x`);
      await runCheck(page);
      await expectPersonalReport(page);
    });
  });
}
