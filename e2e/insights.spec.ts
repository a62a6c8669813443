import { blogTitles, briefTitles, knownSite } from './support/known-site.ts';
import { cardTitles, footerLink, hold, link, selectedTab, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

const titlesIn = {
  Blog: blogTitles,
  'Breach Brief': briefTitles,
  All: [...briefTitles, ...blogTitles],
};

test('the tabs filter by click and by key, and keep the address in step', async ({
  page,
  visit,
}) => {
  // The list's file name, under which the category must count too.
  await visit('/insights/blog.html?category=Breach%20Brief');
  await expect(selectedTab(page)).toHaveText('Breach Brief');
  await expect(cardTitles(page)).toHaveText(briefTitles);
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

  // A link that is opened in a new tab leaves this one alone.
  const opening = page.context().waitForEvent('page');
  await page.getByRole('tab', { name: 'Breach Brief' }).click({ modifiers: ['ControlOrMeta'] });
  await expect(cardTitles(await opening)).toHaveText(briefTitles);
  await expect(selectedTab(page)).toHaveText('Blog');
  await expect(page).toHaveURL(/category=Blog$/);
});

test('the address chooses a category only if it is exact, however it is escaped', async ({
  page,
  visit,
  host,
}) => {
  async function expectTab(tab: keyof typeof titlesIn) {
    await expect(selectedTab(page)).toHaveText(tab);
    await expect(cardTitles(page)).toHaveText(titlesIn[tab]);
  }
  const asked = '?category=Breach+Brief&utm_source=%NAME%';
  await visit(`/insights${asked}`);
  await expect(page).toHaveURL(`${host.url}/insights/blog${asked}`);
  await expectTab('Breach Brief');
  for (const [query, next] of [
    ['?x=a%26category%3DBlog', 'Blog'],
    ['?category=%', 'Breach Brief'],
    ['?category=blog', 'Blog'],
  ] as const) {
    await page.evaluate((search) => history.replaceState(history.state, '', search), query);
    await expectTab('All');
    await footerLink(page, next).dispatchEvent('click');
    await expectTab(next);
  }
});

test('the list keeps its tab while a post loads, and choosing another ends the load', async ({
  page,
  visit,
  host,
}) => {
  const main = page.getByRole('main');
  const release = hold(host, /\/blog\/.*json/);
  await visit('/insights/blog?category=Blog');
  await link(page, 'Short Read').click();
  await expect(main).toHaveAttribute('aria-busy', 'true');
  await expect(selectedTab(page)).toHaveText('Blog');
  await expect(cardTitles(page)).toHaveText(blogTitles);

  await page.getByRole('tab', { name: 'Breach Brief' }).click();
  await expect(page).toHaveURL(`${host.url}/insights/blog?category=Breach%20Brief`);
  await expect(cardTitles(page)).toHaveText(briefTitles);
  await expect(main).toHaveAttribute('aria-busy', 'false');

  // The whole of a card is its link.
  await page
    .getByRole('article')
    .first()
    .click({ position: { x: 20, y: 20 } });
  release();
  await expect(title(page)).toHaveText('Brief A');
});
