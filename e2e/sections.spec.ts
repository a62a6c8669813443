import { builtFile } from './support/built.ts';
import { extendedSite } from './support/extended-site.ts';
import { field, said, send } from './support/leads.ts';
import { sectionAt } from './support/pages.ts';
import { headerLink, link, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ variant: extendedSite, serviceWorkers: 'block' });

test('thirty sections add no script, have their words once, and bring only their styles', async ({
  variant,
}) => {
  const read = async (name: string) => String(await builtFile(`${name}.html`, variant));
  const [long, home, shell] = [
    await read('sectors/banks'),
    await read('index'),
    await read('shell'),
  ];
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
