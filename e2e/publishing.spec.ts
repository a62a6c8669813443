import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '#publisher/site/compress.ts';
import { build } from './support/builds.ts';
import { markup, postFile, sparseSite } from './support/known-site.ts';
import { cardTitles, link, title } from './support/screen.ts';
import { expect, hydrated, test } from './support/test.ts';

test.use({ variant: sparseSite, serviceWorkers: 'block' });

const path = '/insights/blog/new-post';
const { SITE_URL: siteUrl } = sparseSite.settings;

test('one Markdown file gives a card, a page, a feed item and a sitemap entry', async ({
  page,
  visit,
  request,
  host,
}) => {
  await visit('/insights/blog');
  await expect(cardTitles(page)).toHaveText([`New ${markup}`]);
  await link(page, `New ${markup}`).click();
  await expect(page).toHaveURL(host.url + path);
  await expect(title(page)).toHaveText(`New ${markup}`);
  await expect(page.locator('[rel=canonical]')).toHaveAttribute('href', siteUrl + path);
  for (const file of ['/feed.xml', '/sitemap.xml'])
    expect(await (await request.get(host.url + file)).text()).toContain(`>${siteUrl}${path}<`);

  await page.reload();
  await hydrated(page);
  const card = await page.locator('[property="og:image"]').getAttribute('content');
  const answer = await request.get(String(card).replace(siteUrl, host.url));
  expect(answer.headers()['content-type']).toBe('image/jpeg');
});

test('raw HTML in a post stays text', async ({ page, visit }) => {
  await visit(path);
  await expect(page.getByText(`Text with ${markup} in it.`)).toBeVisible();
  await expect(page.locator('img[src=x], article b')).toHaveCount(0);
  expect(await page.title()).toContain(markup);
  const data = await page.locator('[type="application/ld+json"]').textContent();
  expect(JSON.parse(String(data))).toMatchObject({ headline: `New ${markup}` });
});

test('a broken link or anchor stops the build, which names it and leaves the old site', async ({
  host,
}) => {
  // As long as any other build is given.
  test.setTimeout(180_000);
  const post = postFile(
    'Broken',
    {},
    '[A page](/no-such-page) and [a part](/services#no-such-part).',
  );
  const OUT_DIR = test.info().outputPath('site');
  cpSync(host.root, OUT_DIR, { recursive: true });
  const building = build({
    settings: { OUT_DIR },
    content: { ...sparseSite.content, 'posts/broken.md': post },
  });
  for (const name of ['broken', '/no-such-page', 'no-such-part'])
    await expect(building).rejects.toThrow(name);
  const contents = (root: string) =>
    listFiles(root).map((file) => [file, readFileSync(join(root, file), 'base64')]);
  expect(contents(OUT_DIR)).toEqual(contents(host.root));
});
