// The editor on a copy of the content folder.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { createServer } from 'vite';
import { listFiles } from '#tools/build/compress.ts';
import { filesUnder } from '#tools/content/library.ts';
import { editor } from '#tools/editor/plugin.ts';
import { build, inOneLanguage } from './support/builds.ts';
import { startHost } from './support/host.ts';
import { test as base, expect } from './support/test.ts';

const test = base.extend<{ admin: { url: string; dir: string } }>({
  admin: async ({ context }, use) => {
    const home = mkdtempSync(join(tmpdir(), 'editor-'));
    const dir = join(home, 'content');
    cpSync('src/content', dir, { recursive: true });
    const vite = await createServer({
      root: home,
      configFile: false,
      logLevel: 'warn',
      server: { host: '127.0.0.1', port: 0, watch: null },
      plugins: [editor({ contentDir: dir, base: '/' })],
    });
    await vite.listen();

    // An attempt that the page's policy blocks makes no request, but shows in the console.
    const elsewhere: string[] = [];
    context.on(
      'console',
      (line) => /Security Policy/.test(line.text()) && elsewhere.push(line.text()),
    );
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => (elsewhere.push(route.request().url()), route.abort()),
    );

    await use({ url: `${vite.resolvedUrls?.local[0]}admin`, dir });
    await vite.close();
    rmSync(home, { recursive: true });
    expect(elsewhere).toEqual([]);
  },
});

test.use({ serviceWorkers: 'block' });

const textbox = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) =>
  page.getByRole('group', { name: new RegExp(`^\\W+${name}\\W+Field$`) });

async function save(page: Page) {
  await button(page, 'Save').click();
  await expect(page).toHaveURL(/collections\/[^/]+$/);
  await expect(button(page, 'Save')).toBeHidden();
}

const contentsOf = (dir: string) =>
  Object.fromEntries(filesUnder(dir).map((name) => [name, readFileSync(join(dir, name))]));

test('a new post with a picture and a new phone number reach the built site', async ({
  page,
  admin,
}) => {
  // The editor draws a field only once it is in view.
  await page.setViewportSize({ width: 1100, height: 2400 });
  await page.goto(admin.url);
  await button(page, 'Create New Entry').click();
  await textbox(page, 'Title').fill('Audit #1: what we found');
  await textbox(page, 'Text').fill('It began at 17:00.\n\n## Findings\n\nThere were **two**.');
  const create = { width: 800, height: 450, channels: 3, background: '#246' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await field(page, 'Cover')
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'Team Photo.png', mimeType: 'image/png', buffer });
  await expect(button(page, 'Replace Image')).toBeVisible();

  await test.step('what would stop the build is refused, and the form keeps its words', async () => {
    await button(page, 'Save').click();
    await expect(page.getByRole('alertdialog')).toContainText('date is missing');
    await button(page, 'OK').click();
    await textbox(page, 'Date').fill('2025-10-30');
  });
  await save(page);

  await page.getByRole('treeitem', { name: 'Site', exact: true }).click();
  await page.getByRole('row', { name: 'Firm' }).click();
  await textbox(page, 'Legal name').fill('Example AG');
  await field(page, 'Address').getByRole('button', { name: /^Add/ }).click();
  await field(page, 'Address').getByRole('textbox').fill('Street 1');
  await textbox(page, 'Phone').fill('+41 00 123 45 67');
  await save(page);

  const content = contentsOf(admin.dir);
  const firm = inOneLanguage(String(content['firm.yaml']));
  const host = await startHost(await build({ content: { ...content, 'firm.yaml': firm } }));
  try {
    await page.goto(`${host.url}/imprint`);
    await expect(page.getByRole('link', { name: '+41 00 123 45 67' }).first()).toBeVisible();
    await page.goto(`${host.url}/insights/blog`);
    await page.getByRole('link', { name: 'Audit #1: what we found' }).click();
    await expect(page.getByRole('heading', { name: 'Findings' })).toBeVisible();
    await expect(page.getByRole('main')).toContainText('30.10.2025');
    const cover = page.getByRole('main').locator('img[src*="team-photo"]');
    await expect.poll(() => cover.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

    const published = listFiles(host.root);
    const isOfEditor = (name) =>
      /admin|sveltia/i.test(name) || readFileSync(join(host.root, name)).includes('sveltia');
    expect(published.filter(isOfEditor)).toEqual([]);
  } finally {
    await host.dispose();
  }
});

// One file of each shape. The unit tests take every stock file through the same conversion.
const forms = [
  ['posts/entries/corporate-ai-safety', 'Title'],
  ['site/entries/event', 'Name'],
  ['site/entries/people', 'Title'],
  ['site/entries/descriptions', 'Text'],
  ['fr-site/entries/fr-event', 'Venue'],
];

test('saving a form changes only what was edited', async ({ page, admin }) => {
  const before = contentsOf(admin.dir);
  for (const [form, name] of forms) {
    await page.goto(`${admin.url}#/collections/${form}`);
    if (form.endsWith('people')) await button(page, 'Expand').first().click();
    // Save is offered only after an edit, and a space at a text's end counts as one.
    const words = textbox(page, name).first();
    await words.fill(`${await words.inputValue()} `);
    const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
    await save(page);
    expect([form, (await saved).status()]).toEqual([form, 204]);
  }
  await page.goto(`${admin.url}#/collections/site/entries/palette`);
  await textbox(page, 'Ink').last().fill('#101010');
  await save(page);

  const palette = String(before['palette.yaml']).replace(/^ink: .*/m, 'ink: "#101010"');
  expect(contentsOf(admin.dir)).toEqual({ ...before, 'palette.yaml': Buffer.from(palette) });
});
