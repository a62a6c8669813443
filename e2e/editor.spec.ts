import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { stringify } from 'yaml';
import { expectAccessibleScreen, test } from './support/editor.ts';
import { firm } from './support/pages.ts';
import { expect, phone } from './support/test.ts';
import { onePost } from './support/variants.ts';

type Scope = Page | Locator;

const press = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).click();
const follow = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('link', { name }).first().click();
const box = (scope: Scope, name: string) => scope.getByRole('textbox', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const saved = (page: Page) => expect(page.getByText('Draft saved')).toBeVisible();
const firmForm = '/admin/edit?file=firm.yaml';

async function goTo(page: Page, screen: string) {
  const menu = page.getByRole('button', { name: 'Menu' });
  if (await menu.isVisible()) await menu.click();
  await follow(page.getByRole('navigation', { name: 'Editor' }), screen);
}

async function create(page: Page, noun: string, title: string) {
  await press(page, `New ${noun}`);
  await box(dialog(page), 'Title').fill(title);
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText(title);
}

async function publish(page: Page) {
  await follow(page.getByRole('banner'), 'Publish');
  const answered = page.waitForResponse('**/api/publish');
  await press(page, /^Publish \d/);
  await answered;
  await expect(heading(page)).toHaveText('Published');
}

const photo = async () => ({
  name: 'Our lab.jpg',
  mimeType: 'image/jpeg',
  buffer: await sharp({ create: { width: 800, height: 500, channels: 3, background: '#468' } })
    .jpeg()
    .toBuffer(),
});

test.use({ viewport: phone });

const everyLanguage = { content: { 'firm.yaml': readFileSync('src/content/firm.yaml') } };
const inEveryLanguage = test.extend({ variant: everyLanguage });

inEveryLanguage('an owner makes the site theirs on a phone', async ({ page, site }) => {
  // It publishes the whole stock site five times.
  test.slow();
  const published = async (path: string) => (await fetch(site.url + path)).text();
  const stockFirm = site.read('firm.yaml');
  const stockPost = '/insights/blog/why-llms-rarely-fake-alignment';

  await test.step('rename the firm', async () => {
    await expect(heading(page)).toHaveText('Before you launch');
    await expectAccessibleScreen(page);
    await follow(page, /hello@example\.com/);
    await expect(box(page, 'Email')).toBeFocused();
    await box(page, 'Email').fill('nowhere');
    await expect(box(page, 'Email')).toHaveAccessibleDescription(/must be an email address/);
    await expectAccessibleScreen(page);
    await box(page, 'Email').fill('hello@lot.test');
    await box(page, 'Name').first().fill('Lot & Blei');
    await expect(page.getByRole('banner')).toContainText('Lot & Blei');
  });

  await test.step('replace the team', async () => {
    await goTo(page, 'Firm and site');
    await follow(page, 'People');
    for (const team of ['Strategic Team', 'Scientific Team', 'Management Team']) {
      await page.locator('summary', { hasText: team }).click();
      await press(page, `Remove ${team}`);
    }
    await expect(page.getByText(/affects .* The author “c[et]o” is left out/)).toBeVisible();
    await press(page, 'Add a team');
    await box(page, 'Name of the team').fill('Partners');
    await press(page, 'Add a person');
    await box(page, 'Name').fill('Test Partner');
    await box(page, 'Role or company').fill('Auditor');
    await page.route(
      '**/upload?*',
      async (route) => {
        // The photo would go to whoever then stood in this place.
        await expect(page.getByRole('button', { name: 'Remove Test Partner' })).toBeDisabled();
        await route.continue();
      },
      { times: 1 },
    );
    await page.getByLabel('Choose a picture').setInputFiles(await photo());
    await expect(page.getByRole('main').getByRole('img')).toBeVisible();
    await expectAccessibleScreen(page);
  });

  await test.step('add a page of sections', async () => {
    await goTo(page, 'Pages');
    await create(page, 'page', 'AI Act readiness');
    await press(page, 'Add a section');
    await press(dialog(page), /^Closing/);
    await box(page, 'Heading').fill('Start with a call');
    await press(page, 'Add a section');
    await press(dialog(page), /^Text/);
    const section = page.locator('details[open]').last();
    await box(section, 'Heading').fill('What we look at');
    await box(section, 'Text').fill('Your role and risk class.');
    await press(section, 'Move up: What we look at');
    await expectAccessibleScreen(page);
    await publish(page);
    await expect(page.getByText('Nothing on the site leads to “AI Act readiness”')).toBeVisible();

    expect(await published('/ai-act-readiness')).toMatch(/What we look at.*Start with a call/s);
    expect(site.read('firm.yaml')).toBe(
      stockFirm.replace('Plumbline', 'Lot & Blei').replace('hello@example.com', 'hello@lot.test'),
    );
    const about = await published('/about');
    expect(about).toContain('Lot &amp; Blei');
    expect(about).toContain('Test Partner');
    expect(about).not.toContain('Co-founder and CEO');
  });

  await test.step('publish a post with a photo and a table', async () => {
    await goTo(page, 'Posts');
    await create(page, 'post', 'Our first audit');
    await box(page, 'Text').pressSequentially('We began.\nSee ');
    await press(page, 'Link');
    await page.keyboard.type('readiness');
    await press(dialog(page), 'AI Act readiness /ai-act-readiness');
    await press(page, 'Picture');
    await dialog(page)
      .getByLabel('Choose a picture')
      .setInputFiles(await photo());
    await box(dialog(page), 'What does it show?').fill('Our lab');
    await press(page, 'Add the picture');
    await press(page, 'Table');
    const cells = { 'Heading 1': 'Risk', 'Heading 2': 'Score', 'Row 1, column 1': 'Data' };
    for (const [name, words] of Object.entries(cells)) await box(dialog(page), name).fill(words);
    await expectAccessibleScreen(page);
    await press(page, 'Add the table');
    await page.getByRole('checkbox', { name: 'Test Partner' }).check();

    const toggle = page.getByRole('button', { name: 'Preview' });
    if (await toggle.isVisible()) await toggle.click();
    const preview = page.locator('iframe').first().contentFrame();
    await expect(preview.getByRole('cell', { name: 'Data' })).toBeVisible();
    await expect(preview.getByRole('img', { name: 'Our lab' })).toBeVisible();
    expect(await published('/insights/blog')).not.toContain('Our first audit');
    await publish(page);

    const post = await published('/insights/blog/our-first-audit');
    for (const part of [
      'began.</p>',
      'alt="Our lab"',
      '<table',
      'href="/ai-act-readiness"',
      'Test Partner',
    ])
      expect(post).toContain(part);
  });

  await test.step('translate it', async () => {
    await goTo(page, 'Translations');
    await expect(page.getByRole('link', { name: 'Our first audit Not translated' })).toHaveCount(2);
    await expectAccessibleScreen(page);
    await follow(page, 'Our first audit');
    await box(page, 'Title').fill('Notre premier audit');
    await press(page, 'Start from a copy of the original');
    await box(page, 'Text').press('ControlOrMeta+Home');
    await page.keyboard.type('Bonjour. ');
    await expectAccessibleScreen(page);
    await publish(page);
    await expect(page.getByRole('link', { name: 'Our first audit (French) View' })).toBeVisible();
    const post = await published('/fr/insights/blog/our-first-audit');
    for (const part of ['Notre premier audit', 'Bonjour.', 'alt="Our lab"'])
      expect(post).toContain(part);
  });

  await test.step('delete a stock post, and undo that', async () => {
    await goTo(page, 'Posts');
    await follow(page, /Fake Alignment/i);
    await press(page, 'More');
    await press(dialog(page), 'Delete');
    await expect(dialog(page)).toContainText('History can bring it back');
    await press(dialog(page), 'Delete');
    await expect(heading(page)).toHaveText('Posts');
    await publish(page);
    expect((await fetch(site.url + stockPost)).status).toBe(404);

    await follow(page.getByRole('main'), 'History');
    await page.getByText(/^Deleted: /).click();
    await expectAccessibleScreen(page);
    await press(page, 'Undo this');
    // The post, and its two translations.
    await expect(page.getByRole('button', { name: 'Publish 3 changes' })).toBeEnabled();
    await expectAccessibleScreen(page);
    await publish(page);
    expect((await fetch(site.url + stockPost)).status).toBe(200);
  });
});

test.describe('on a tablet, under a sub-path, with a host that fails', () => {
  test.use({
    variant: everyLanguage,
    viewport: { width: 768, height: 1024 },
    settings: {
      BASE_PATH: '/audit/',
      SITE_URL: 'http://localhost:4173/audit',
      PUBLISH_COMMAND: 'echo No route to the host && exit 1',
    },
  });

  test('an owner uploads a logo, pastes, discards, moves and publishes', async ({ page, site }) => {
    const more = async (action: string) => {
      await press(page, 'More');
      await press(dialog(page), action);
    };
    const picture = await photo();

    await page.goto(site.url + firmForm);
    await page.getByLabel('Logo').setInputFiles(picture);
    await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 800);
    await more('Discard the draft');
    await expect(dialog(page)).toContainText('Logo: our-lab.jpg');
    await press(dialog(page), 'Discard');
    await expect(page.getByText('No changes')).toBeVisible();
    await expect(page.getByRole('banner').locator('img')).toBeHidden();

    await page.goto(`${site.url}/admin/edit?file=posts/corporate-ai-safety.md`);
    const html = `<p>Pasted <img alt="A lab" src="data:image/jpeg;base64,${picture.buffer.toString('base64')}"> <img src="file:///a.png"></p>`;
    await box(page, 'Text').evaluate((text, data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', data);
      text.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    }, html);
    await press(page, 'Add the picture');
    await expect(page.getByText('1 picture did not come with the text')).toBeVisible();
    await more('Change the address');
    await box(dialog(page), 'The end of the address').fill('Moved');
    await press(dialog(page), 'Change it');
    await expect(page).toHaveURL(/audit\/admin\/edit\?file=posts%2Fmoved\.md$/);
    await press(page, 'Preview');
    const preview = page.locator('iframe').first().contentFrame();
    await expect(preview.getByRole('img', { name: 'A lab' })).toHaveJSProperty('complete', true);

    await follow(page.getByRole('banner'), 'Publish');
    const stillRight = page.getByRole('checkbox', { name: 'Still right' });
    await stillRight.last().check();
    await page.reload();
    await expect(stillRight.last()).toBeChecked();
    await expect(stillRight.first()).not.toBeChecked();
    await publish(page);
    await page.getByText('What went wrong').click();
    await expect(page.getByRole('alert')).toContainText(/Not live yet.*No route to the host/s);
    await expectAccessibleScreen(page);

    const moved = await fetch(`${site.url}/insights/blog/corporate-ai-safety`);
    expect(moved.url).toBe(`${site.url}/insights/blog/moved`);
    expect(await moved.text()).toMatch(/Pasted.*alt="A lab".*\(Picture 2\)/s);
    const showsOriginal = async (language: string) =>
      (await (await fetch(`${site.url}/${language}/insights/blog/moved`)).text()).includes(
        'Pasted',
      );
    expect([await showsOriginal('fr'), await showsOriginal('de')]).toEqual([true, false]);
  });
});

test('a draft survives a reload, a lost connection and an ended sign-in', async ({
  page,
  context,
  site,
}) => {
  const tagline = box(page, 'Tagline');
  await page.goto(site.url + firmForm);
  await tagline.fill('Before a reload');
  await saved(page);
  // The connection goes while the screen is still loading.
  await page.route('**/api/preview', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('No connection.')).toBeVisible();
  await expect(page.getByText('The site cannot be reached.')).toBeHidden();
  await page.unrouteAll();
  await expect(page.getByText('No connection.')).toBeHidden();

  await tagline.fill('As it reloads');
  await page.reload();
  await expect(tagline).toHaveValue('As it reloads');
  await saved(page);

  await context.setOffline(true);
  await tagline.fill('Without a signal');
  await expect(page.getByText('Kept on this device', { exact: true })).toBeVisible();
  // Scripts on the public pages can read this.
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toMatch(/draft[^"]+":"[\da-f]+"/);
  await page.goto('about:blank');
  await context.setOffline(false);
  await page.goto(site.url + firmForm);
  await expect(tagline).toHaveValue('Without a signal');
  await saved(page);

  await context.clearCookies();
  await tagline.fill('Signed out');
  await press(page, 'Sign in again');
  await site.signIn(page);
  await page.goto(site.url + firmForm);
  await expect(tagline).toHaveValue('Signed out');
  await saved(page);
});

test('two tabs never overwrite each other unseen', async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(site.url + firmForm);
    await expect(tab.getByText('No changes')).toBeVisible();
  }
  await box(page, 'Tagline').fill('From the first tab');
  await saved(page);
  await box(other, 'Booking link').fill('https://second.test/');
  await expect(other.getByRole('alert')).toContainText(/changed elsewhere.*first.*second/s);
  await expectAccessibleScreen(other);
  await press(other, 'Keep both');
  await saved(other);

  await box(page, 'Booking link').fill('https://first.test/');
  await expect(page.getByRole('button', { name: 'Keep both' })).toBeHidden();
  await press(page, 'Keep only the other');
  await expect(box(page, 'Booking link')).toHaveValue('https://second.test/');
  await saved(page);
  await other.reload();
  await expect(box(other, 'Tagline')).toHaveValue('From the first tab');
  await expect(box(other, 'Booking link')).toHaveValue('https://second.test/');
});

test.describe('with a post and its translation', () => {
  const [original, french] = ['posts/only.md', 'fr/posts/only.md'];
  const translation = (text: string) => `---\ntitle: Seul\n---\n\n${text}\n`;
  const languages = stringify({ ...firm, languages: ['en', 'fr'] });
  test.use({
    variant: {
      content: {
        ...onePost,
        'fr/posts': null,
        'firm.yaml': languages,
        [french]: translation('Faux.'),
      },
    },
  });

  test('a tick goes with its draft, and a deletion elsewhere can be accepted', async ({
    page,
    site,
  }) => {
    const open = (name: string) => page.goto(`${site.url}/admin/edit?file=${name}`);
    const tick = page.getByRole('checkbox', { name: 'This translation is up to date' });
    const stillRight = page.getByRole('checkbox', { name: 'Still right' });
    await open(original);
    await box(page, 'Text').fill('Corrected.');
    await publish(page);

    await open(french);
    await box(page, 'Text').fill('Corrigé.');
    await tick.check();
    await follow(page.getByRole('banner'), 'Publish');
    await expect(stillRight).toBeChecked();
    await expect(page.getByText('its original has changed')).toBeHidden();
    await page.getByRole('checkbox', { name: 'Only Post (French)' }).uncheck();
    await expect(page.getByRole('button', { name: /^Publish \d/ })).toBeHidden();

    await open(french);
    await press(page, 'More');
    await press(dialog(page), 'Discard the draft');
    await press(dialog(page), 'Discard');
    await expect(box(page, 'Text')).toHaveText('Faux.');
    await expect(tick).not.toBeChecked();

    await open(original);
    await box(page, 'Text').fill('Again.');
    await saved(page);
    site.remove(original);
    await page.reload();
    await press(page, 'Keep only the other');
    await expect(heading(page)).toHaveText('This is gone');
  });
});
