import type { Locator } from '@playwright/test';
import { knownSite } from './support/known-site.ts';
import { expectLandedOn, link, section, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

const fontSize = (text: Locator) =>
  text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('an article shows its details and each kind of block', async ({ page, visit }) => {
  await visit('/insights/blog/long-read');
  const article = page.getByRole('article').first();
  await expect(title(page)).toHaveText('Long Read');
  for (const text of ['About Long Read', 'First Founder & Second Founder', '15.09.2025 · 11 MIN'])
    await expect(article).toContainText(text);
  await expect(article.getByRole('list', { name: 'Tags' })).toHaveText('AuditAgents');
  await expect(article.locator('img[src*=cover]')).toBeVisible();
  await expect(article.locator('strong, em, code')).toHaveText(['bold', 'slanted', 'coded']);
  await expect(article.locator('ol > li')).toHaveText(['First step', 'Second step']);
  await expect(link(article, 'a source')).toHaveAttribute('target', '_blank');

  const heading = (name: string) => article.getByRole('heading', { name });
  expect(await fontSize(heading('1. Numbered'))).toBeLessThan(await fontSize(heading('Plain')));
  const box = section(page, 'Key takeaways');
  await expect(box).toHaveText('Key takeaways Test it Test it again');
  await expect(box).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');

  await link(article, 'Plain heading').click();
  await expectLandedOn(page, 'plain-heading');
  await link(article, 'our method').click();
  await expectLandedOn(page, 'our-methodology');
});

test('an article ends with related posts and a way to get in touch', async ({
  page,
  visit,
  host,
}) => {
  await visit('/insights/blog/long-read');
  expect(host.requests.filter((request) => request.endsWith('.json'))).toEqual([]);
  await link(section(page, 'Related Posts'), 'Short Read').click();
  await expect(title(page)).toHaveText('Short Read');
  await expect(title(page)).toBeInViewport();

  const closing = section(page, 'Ready to audit your AI Systems?');
  await expect(closing).toContainText(
    'Get an independent evaluation and a clear report you can trust.',
  );
  await closing.getByRole('button', { name: 'Contact Us' }).click();
  await page
    .getByRole('dialog', { name: 'Contact Us' })
    .getByRole('button', { name: 'Close' })
    .click();
  await link(page, 'Back to Blog').click();
  await expect(page).toHaveURL(`${host.url}/insights/blog`);
});

test('a Breach Brief has its own back link, and no date or reading time', async ({
  page,
  visit,
}) => {
  await visit('/insights/blog/breach-brief-a');
  await expect(link(page, 'Back to Breach Brief')).toHaveAttribute('href', '/insights/blog');
  await expect(page.getByRole('article').first()).not.toContainText(/2025|MIN/);
});

test('an unknown slug, or a draft, is not found', async ({ page, visit }) => {
  for (const slug of ['nothing', 'draft', '%E0%A4']) {
    await visit(`/insights/blog/${slug}`);
    await expect(title(page)).toHaveText('Blog Post Not Found');
    await expect(page.getByText("The blog post you're looking for doesn't exist.")).toBeVisible();
  }
  await link(page, 'Back to Blog').click();
  await expect(title(page)).toHaveText('Insights');
});
