import { markup, sparseSite } from './support/known-site.ts';
import { cardTitles, link, title } from './support/screen.ts';
import { expect, hydrated, test } from './support/test.ts';

test.use({ variant: sparseSite, serviceWorkers: 'block' });

const path = '/insights/blog/new-post';
const { SITE_URL: siteUrl } = sparseSite.settings;

test('one Markdown file gives a card, a page, a feed item and a sitemap entry, and its raw HTML stays text', async ({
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

  await expect(page.getByText(`Text with ${markup} in it.`)).toBeVisible();
  await expect(page.locator('img[src=x], article b')).toHaveCount(0);
  expect(await page.title()).toContain(markup);
  const data = await page.locator('[type="application/ld+json"]').textContent();
  expect(JSON.parse(String(data))).toMatchObject({ headline: `New ${markup}` });
});
