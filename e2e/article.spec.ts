import type { Locator } from '@playwright/test';
import { knownSite } from './support/known-site.ts';
import { expectLandedOn, link, section, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

const fontSize = (text: Locator) =>
  text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('an article sets its blocks apart, and leads on', async ({ page, visit, host }) => {
  await visit('/insights/blog/long-read');
  const article = page.getByRole('article').first();
  await expect(article.locator('img[src*=cover]')).toBeVisible();
  const heading = (name: string) => article.getByRole('heading', { name });
  expect(await fontSize(heading('1. Numbered'))).toBeLessThan(await fontSize(heading('Plain')));
  const box = section(page, 'Key takeaways');
  await expect(box).toHaveText('Key takeaways Test it Test it again');
  await expect(box).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  expect(host.requests.filter((request) => request.endsWith('.json'))).toEqual([]);

  await link(article, 'Plain heading').click();
  await expectLandedOn(page, 'plain-heading');
  await link(section(page, 'Related Posts'), 'Short Read').click();
  await expect(title(page)).toHaveText('Short Read');
  await expect(title(page)).toBeInViewport();
  await page.goBack();
  // Not by key, since Back is about to move the focus.
  await link(article, 'our method').dispatchEvent('click');
  await expectLandedOn(page, 'our-methodology');
});

test('a draft, or a slug that cannot be decoded, is not found', async ({ page, visit }) => {
  for (const slug of ['draft', '%E0%A4']) {
    await visit(`/insights/blog/${slug}`);
    await expect(title(page)).toHaveText('Blog Post Not Found');
    await expect(page.getByText("The blog post you're looking for doesn't exist.")).toBeVisible();
  }
  await link(page, 'Back to Blog').click();
  await expect(title(page)).toHaveText('Insights');
});
