import { blogTitles, briefTitles, knownSite, sparseSite } from './support/known-site.ts';
import { cardTitles, hold, link, selectedTab, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

const titlesIn = {
  Blog: blogTitles,
  'Breach Brief': briefTitles,
  All: [...briefTitles, ...blogTitles],
};

test('the list shows a card for each listed post, newest first', async ({ page, visit }) => {
  await visit('/insights/blog');
  await expect(page.getByRole('main')).toContainText('AI safety insights');
  await expect(page.getByRole('tab')).toHaveText(['Blog', 'Breach Brief', 'All']);
  await expect(selectedTab(page)).toHaveText('All');
  await expect(cardTitles(page)).toHaveText(titlesIn.All);

  const card = (name: string) => page.getByRole('article').filter({ has: link(page, name) });
  for (const text of [
    '15.09.2025',
    'About Long Read',
    'First Founder & Second Founder',
    'Co-founders',
  ])
    await expect(card('Long Read')).toContainText(text);
  await expect(card('Long Read').getByRole('listitem')).toHaveText(['Audit', 'Agents']);
  await expect(card('Short Read')).not.toContainText('Co-founders');
  await expect(card('Brief A')).not.toContainText('2025');
  await card('Brief A').click({ position: { x: 20, y: 20 } });
  await expect(page).toHaveURL(/\/insights\/blog\/breach-brief-a$/);
});

test('/insights leads to the list, which links its feed', async ({ page, visit, host }) => {
  await visit('/insights?category=Blog');
  await expect(page).toHaveURL(`${host.url}/insights/blog?category=Blog`);
  await expect(link(page, 'Follow by RSS')).toHaveAttribute('href', '/feed.xml');
});

test('a category is shown under the list’s file name too', async ({ page, visit }) => {
  await visit('/insights/blog.html?category=Blog');
  await expect(selectedTab(page)).toHaveText('Blog');
  await expect(cardTitles(page)).toHaveText(blogTitles);
});

test('the tabs filter by click and by key, and keep the address in step', async ({
  page,
  visit,
}) => {
  await visit('/insights/blog');
  await page.getByRole('tab', { name: 'Blog' }).click();
  await expect(cardTitles(page)).toHaveText(blogTitles);
  for (const [key, tab] of [
    ['ArrowRight', 'Breach Brief'],
    ['End', 'All'],
    ['ArrowRight', 'Blog'],
    ['ArrowLeft', 'All'],
    ['Home', 'Blog'],
    // This one is the browser's Forward.
    ['Alt+ArrowRight', 'Blog'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(selectedTab(page)).toHaveText(tab);
    await expect(selectedTab(page)).toBeFocused();
    await expect(cardTitles(page)).toHaveText(titlesIn[tab]);
    await expect(page).toHaveURL((url) => url.searchParams.get('category') === tab);
  }
  await page.keyboard.press('Tab');
  await expect(link(page, 'Long Read')).toBeFocused();

  const opening = page.context().waitForEvent('page');
  await page.getByRole('tab', { name: 'Breach Brief' }).click({ modifiers: ['ControlOrMeta'] });
  await expect(cardTitles(await opening)).toHaveText(briefTitles);
  await expect(selectedTab(page)).toHaveText('Blog');
});

test('only an exact category is honoured on load, however it is escaped', async ({
  page,
  visit,
}) => {
  for (const [query, tab] of [
    ['category=Blog', 'Blog'],
    ['category=Breach+Brief', 'Breach Brief'],
    ['category=Breach%20Brief&utm_source=%NAME%', 'Breach Brief'],
    ['x=a%26category%3DBlog', 'All'],
    ['category=%', 'All'],
    ['category=blog', 'All'],
  ] as const) {
    await visit(`/insights/blog?${query}`);
    await expect(selectedTab(page)).toHaveText(tab);
    await expect(cardTitles(page)).toHaveText(titlesIn[tab]);
  }
});

test('the list keeps its tab while a post is loading', async ({ page, visit, host }) => {
  const release = hold(host, /\/blog\/.*json/);
  await visit('/insights/blog?category=Blog');
  await link(page, 'Short Read').click();
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'true');
  await expect(selectedTab(page)).toHaveText('Blog');
  await expect(cardTitles(page)).toHaveText(blogTitles);
  release();
  await expect(title(page)).toHaveText('Short Read');
});

test('a tab chosen while a post is loading keeps the visitor on the list', async ({
  page,
  visit,
  host,
}) => {
  hold(host, /\/blog\/.*json/);
  await visit('/insights/blog');
  await link(page, 'Short Read').click();
  await page.getByRole('tab', { name: 'Breach Brief' }).click();
  await expect(page).toHaveURL(`${host.url}/insights/blog?category=Breach%20Brief`);
  await expect(cardTitles(page)).toHaveText(briefTitles);
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
});

test.describe('a category with no posts', () => {
  test.use({ variant: sparseSite });

  test('says so', async ({ page, visit }) => {
    await visit('/insights/blog');
    const notice = page.getByText('No posts found in this category.');
    await expect(notice).toBeHidden();
    await page.getByRole('tab', { name: 'Breach Brief' }).click();
    await expect(notice).toBeVisible();
    await expect(cardTitles(page)).toHaveCount(0);
  });
});
