import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessibleScreen, post, smallSite, test } from './support/editor.ts';
import { expect as baseExpect, phone } from './support/test.ts';

// An answer may wait for the server to check the content, or to build a page.
const expect = baseExpect.configure({ timeout: 30_000 });

type Scope = Page | Locator;

const press = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).click();
const follow = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('link', { name }).first().click();
const box = (scope: Scope, name: string) => scope.getByRole('textbox', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const saved = (page: Page) => expect(page.getByText('Draft saved')).toBeVisible();
const preview = (page: Page) => page.locator('iframe').first().contentFrame();
const formOf = (file: string) => `/admin/edit?file=${file}`;

/** As by a link, which costs less than a document and cuts off no call. */
const open = (page: Page, address: string) =>
  page.evaluate((to) => history.pushState(null, '', to), address);

async function goTo(page: Page, screen: string) {
  await press(page.getByRole('banner'), 'Menu');
  await follow(dialog(page).getByRole('navigation', { name: 'Editor' }), screen);
}

async function more(page: Page, action: string) {
  await press(page, 'More');
  await press(dialog(page), action);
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

test.use({ viewport: phone, variant: smallSite('fr') });

test('an owner makes the site theirs on a phone', async ({ page, site }) => {
  // It publishes four times, and checks nine screens for accessibility.
  test.slow();
  const published = async (path: string) => (await fetch(site.url + path)).text();
  const stockFirm = site.read('firm.yaml');

  await test.step('rename the firm', async () => {
    await page.goto(`${site.url}/admin`);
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
    await page.locator('summary', { hasText: 'Management Team' }).click();
    await press(page, 'Remove Management Team');
    await expect(page.getByText(/affects .* The author “cto” is left out/)).toBeVisible();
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
    const home = await published('/');
    expect(home).toContain('Lot &amp; Blei');
    expect(home).toContain('Test Partner');
    expect(home).not.toContain('Stock Founder');
  });

  await test.step('publish a post with a photo and a table', async () => {
    await goTo(page, 'Posts');
    await create(page, 'post', 'Our first audit');
    await box(page, 'Text').fill('We began.');
    await page.keyboard.type('\nSee ');
    await press(page, 'Link');
    await expect(dialog(page).getByRole('textbox')).toBeFocused();
    await page.keyboard.insertText('readiness');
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

    await press(page, 'Preview');
    await expect(preview(page).getByRole('cell', { name: 'Data' })).toBeVisible();
    await expect(preview(page).getByRole('img', { name: 'Our lab' })).toBeVisible();
    expect(await published('/insights/blog')).not.toContain('Our first audit');
    await publish(page);

    const html = await published('/insights/blog/our-first-audit');
    for (const part of [
      'began.</p>',
      'alt="Our lab"',
      '<table',
      'href="/ai-act-readiness"',
      'Test Partner',
    ])
      expect(html).toContain(part);
  });

  await test.step('translate it', async () => {
    await goTo(page, 'Translations');
    await expect(page.getByRole('link', { name: 'Our first audit Not translated' })).toBeVisible();
    await expectAccessibleScreen(page);
    await follow(page, 'Our first audit');
    await box(page, 'Title').fill('Notre premier audit');
    await press(page, 'Start from a copy of the original');
    await box(page, 'Text').press('ControlOrMeta+Home');
    await page.keyboard.insertText('Bonjour. ');
    await expectAccessibleScreen(page);
    await publish(page);
    await expect(page.getByRole('link', { name: 'Our first audit (French) View' })).toBeVisible();
    const html = await published('/fr/insights/blog/our-first-audit');
    for (const part of ['Notre premier audit', 'Bonjour.', 'alt="Our lab"'])
      expect(html).toContain(part);
  });

  await test.step('delete a stock post, and undo that', async () => {
    await goTo(page, 'Posts');
    await follow(page, post.title);
    await more(page, 'Delete');
    await expect(dialog(page)).toContainText('History can bring it back');
    await press(dialog(page), 'Delete');
    await expect(heading(page)).toHaveText('Posts');
    await publish(page);
    expect((await fetch(site.url + post.path)).status).toBe(404);

    await follow(page.getByRole('main'), 'History');
    await page.getByText(/^Deleted: /).click();
    await expect(page.getByText('(French)').first()).toBeVisible();
    await expectAccessibleScreen(page);
    await press(page, 'Undo this');
    // The post, and its translation.
    await expect(page.getByRole('button', { name: 'Publish 2 changes' })).toBeEnabled();
    await expect(page.getByRole('checkbox', { name: post.title, exact: true })).toBeChecked();
    await expectAccessibleScreen(page);
  });
});

test.describe('on a tablet, under a sub-path, with a host that fails', () => {
  test.use({
    variant: smallSite('fr', 'de'),
    viewport: { width: 768, height: 1024 },
    settings: {
      BASE_PATH: '/audit/',
      SITE_URL: 'http://localhost:4173/audit',
      PUBLISH_COMMAND: 'echo No route to the host && exit 1',
    },
  });

  test('what an owner discards is gone, and what they move and confirm goes live', async ({
    page,
    site,
  }) => {
    const picture = await photo();
    const stillRight = page.getByRole('checkbox', { name: 'Still right' });

    await test.step('upload a logo, and discard it', async () => {
      await page.goto(site.url + formOf('firm.yaml'));
      await page.getByLabel('Logo').setInputFiles(picture);
      await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 800);
      await more(page, 'Discard the draft');
      await expect(dialog(page)).toContainText('Logo: our-lab.jpg');
      await press(dialog(page), 'Discard');
      await expect(page.getByText('No changes')).toBeVisible();
      await expect(page.getByRole('banner').locator('img')).toBeHidden();
    });

    await test.step('paste into a post, and move it', async () => {
      await open(page, site.url + formOf(post.file));
      const html = `<p>Pasted <img alt="A lab" src="data:image/jpeg;base64,${picture.buffer.toString('base64')}"> <img src="file:///a.png"></p>`;
      await box(page, 'Text').evaluate((text, data) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/html', data);
        text.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
      }, html);
      await press(dialog(page), 'Add the picture');
      await expect(page.getByText('1 picture did not come with the text')).toBeVisible();
      await more(page, 'Change the address');
      await box(dialog(page), 'The end of the address').fill('Moved');
      await press(dialog(page), 'Change it');
      await expect(page).toHaveURL(/audit\/admin\/edit\?file=posts%2Fmoved\.md$/);
      await press(page, 'Preview');
      await expect(preview(page).getByRole('img', { name: 'A lab' })).not.toHaveJSProperty(
        'naturalWidth',
        0,
      );
    });

    await test.step('confirm one of its translations, and publish', async () => {
      await follow(page.getByRole('banner'), 'Publish');
      await stillRight.nth(1).check();
      await page.reload();
      await expect(stillRight.nth(1)).toBeChecked();
      await expect(stillRight.first()).not.toBeChecked();
      await publish(page);
      await page.getByText('What went wrong').click();
      await expect(page.getByRole('alert')).toContainText(/Not live yet.*No route to the host/s);
      await expectAccessibleScreen(page);

      const moved = await fetch(site.url + post.path);
      expect(moved.url).toBe(`${site.url}/insights/blog/moved`);
      expect(await moved.text()).toMatch(/Pasted.*alt="A lab".*\(Picture 2\)/s);
      const inLanguage = async (code: string) =>
        (await fetch(`${site.url}/${code}/insights/blog/moved`)).text();
      expect(await inLanguage('fr')).toContain('Pasted');
      expect(await inLanguage('de')).not.toContain('Pasted');
    });

    await test.step('a tick on the other stays behind with its draft, and goes with it', async () => {
      const tick = page.getByRole('checkbox', { name: 'This translation is up to date' });
      await open(page, site.url + formOf('fr/posts/moved.md'));
      await box(page, 'Text').press('ControlOrMeta+Home');
      await page.keyboard.insertText('Corrigé. ');
      await tick.check();
      await follow(page.getByRole('banner'), 'Publish');
      await expect(stillRight).toBeChecked();
      await expect(page.getByText('its original has changed')).toBeHidden();
      await page.getByRole('checkbox', { name: /\(French\)$/ }).uncheck();
      await expect(page.getByRole('button', { name: /^Publish \d/ })).toBeHidden();

      await page.goBack();
      await expect(box(page, 'Text')).toContainText('Corrigé');
      await more(page, 'Discard the draft');
      await press(dialog(page), 'Discard');
      await expect(box(page, 'Text')).not.toContainText('Corrigé');
      await expect(tick).not.toBeChecked();
    });
  });
});

test.describe('in one language', () => {
  test.use({ variant: smallSite() });

  test('no draft is lost or overwritten unseen', async ({ page, context, site }) => {
    const firmForm = site.url + formOf('firm.yaml');
    const tagline = box(page, 'Tagline');

    await test.step('a connection that goes while the screen loads', async () => {
      await page.route('**/api/preview', (route) => route.abort());
      await page.goto(firmForm);
      await expect(page.getByText('No connection.')).toBeVisible();
      await expect(page.getByText('The site cannot be reached.')).toBeHidden();
      const checked = page.waitForResponse('**/api/preview');
      await page.unrouteAll({ behavior: 'wait' });
      await checked;
      await expect(page.getByText('No connection.')).toBeHidden();
    });

    await test.step('a reload', async () => {
      await tagline.fill('As it reloads');
      await page.reload();
      await expect(tagline).toHaveValue('As it reloads');
      await saved(page);
    });

    await test.step('a lost connection', async () => {
      await context.setOffline(true);
      await tagline.fill('Without a signal');
      await expect(page.getByText('Kept on this device', { exact: true })).toBeVisible();
      // Scripts on the public pages can read this.
      expect(await page.evaluate(() => JSON.stringify(localStorage))).toMatch(
        /draft[^"]+":"[\da-f]+"/,
      );
      await page.goto('about:blank');
      await context.setOffline(false);
      await page.goto(firmForm);
      await expect(tagline).toHaveValue('Without a signal');
      await saved(page);
    });

    await test.step('an ended sign-in', async () => {
      await context.clearCookies();
      await tagline.fill('Signed out');
      await press(page, 'Sign in again');
      await site.signIn(page);
      await expect(tagline).toHaveValue('Signed out');
      await saved(page);
    });

    await test.step('a second tab', async () => {
      const other = await context.newPage();
      await other.goto(firmForm);
      await saved(other);
      await tagline.fill('From the first tab');
      await saved(page);
      await box(other, 'Booking link').fill('https://second.test/');
      await expect(other.getByRole('alert')).toContainText(/changed elsewhere.*first.*second/s);
      await expectAccessibleScreen(other);
      await press(other, 'Keep both');
      await saved(other);

      await box(page, 'Booking link').fill('https://first.test/');
      await expect(page.getByRole('alert')).toContainText('changed elsewhere');
      await expect(page.getByRole('button', { name: 'Keep both' })).toBeHidden();
      await press(page, 'Keep only the other');
      await saved(page);
      await expect(box(page, 'Booking link')).toHaveValue('https://second.test/');
      await other.reload();
      await expect(box(other, 'Tagline')).toHaveValue('From the first tab');
      await expect(box(other, 'Booking link')).toHaveValue('https://second.test/');
      await other.close();
    });

    await test.step('a deletion elsewhere', async () => {
      await open(page, site.url + formOf(post.file));
      await box(page, 'Title').fill('Again');
      await saved(page);
      site.remove(post.file);
      await page.reload();
      await press(page, 'Keep only the other');
      await expect(heading(page)).toHaveText('This is gone');
    });
  });
});
