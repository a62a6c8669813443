import type { Page } from '@playwright/test';
import { stringify } from 'yaml';
import { field, said, send } from './support/leads.ts';
import { firm, sectionAt } from './support/pages.ts';
import { headerLink, link, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const items = [{ id: 'a', title: 'Item', text: 'Some words.' }];
const types = ['cards', 'accordion', 'steps', 'questions', 'figures'];
const sections = Array.from({ length: 30 }, (_, at) => {
  const type = types[at % types.length];
  return {
    type,
    id: `part-${at}`,
    title: `Part ${at}`,
    text: `[Talk about part ${at}](/contact)`,
    items: items.map((item) => (type === 'figures' ? { ...item, value: '1' } : item)),
  };
});

test.use({
  serviceWorkers: 'block',
  variant: {
    content: {
      'firm.yaml': stringify({ ...firm, websiteCheck: false }),
      'pages/sectors/banks.yaml': stringify(
        { title: 'Banks', sections },
        { aliasDuplicateObjects: false },
      ),
      posts: null,
    },
  },
});

const documentOf = async (page: Page, path: string) => (await page.request.get(path)).text();

test('thirty sections add no script, have their words once, and bring only their styles', async ({
  page,
  host,
}) => {
  const [long, home, shell] = await Promise.all(
    ['/sectors/banks', '/', '/shell.html'].map((path) => documentOf(page, host.url + path)),
  );
  const scripts = (html: string) => html.match(/assets\/[\w-]+\.js\b/g);
  expect(scripts(long)).toEqual(scripts(shell));
  expect(scripts(home)).toEqual(scripts(shell));
  expect(long.split('Talk about part 29')).toHaveLength(2);
  expect(home).toContain('scroll-snap-type');
  expect(long).not.toContain('scroll-snap-type');
});

test('the first page returns from memory, folded as on a first visit', async ({
  page,
  visit,
  host,
}) => {
  await visit('/');
  host.fail(/data\/index\.json/, (response) => response.writeHead(500).end());
  const [first] = sectionAt('/#certifications').items;
  await page.getByText(first.title, { exact: true }).click();
  await headerLink(page, 'Services').click();
  await expect(title(page)).toHaveText('Services');
  await headerLink(page, 'Home').click();
  await expect(page.getByText(first.text)).toBeAttached();
  await expect(page.getByText(first.text)).toBeHidden();
});

test('a link to /contact opens the dialog, and its draft is there on the page', async ({
  page,
  visit,
}) => {
  await visit('/sectors/banks');
  await link(page, 'Talk about part 0').click();
  const dialog = page.getByRole('dialog', { name: 'Contact Us' });
  await field(dialog, 'First name').fill('Ada');
  await expect(page).toHaveURL(/\/sectors\/banks$/);

  await visit('/contact');
  const form = page.getByRole('main');
  await expect(field(form, 'First name')).toHaveValue('Ada');
  await field(form, 'Last name').fill('Example');
  await field(form, 'Company').fill('Example AG');
  await field(form, 'Email').fill('ada@example.com');
  await send(form);
  await expect(page.getByText(said.sent)).toBeVisible();
  await expect(field(form, 'First name')).toBeEmpty();
});

test('without the website check, the assessment opens with its questions', async ({
  page,
  visit,
}) => {
  await visit('/assess-your-website');
  await expect(page.getByRole('radio').first()).toBeVisible();
  await expect(page.getByRole('main').getByText('Back to the sample check')).toHaveCount(0);
  await expect(page.locator('#website')).toHaveCount(0);
});
