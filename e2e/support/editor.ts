// The program itself, on a copy of the variant's content, with its owner signed in and no page open.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { stringify } from 'yaml';
import { expectAccessible } from './axe.ts';
import { contentFolder, type Variant } from './builds.ts';
import { signInAhead } from './sign-in.ts';
import { expect, test as base } from './test.ts';

const password = 'a long password for the tests';

const stock = (name: string) => readFileSync(join('src/content', name), 'utf8');

/** The one stock post that the small site keeps. */
export const post = {
  file: 'posts/breach-brief-fake-delivery.md',
  path: '/insights/blog/breach-brief-fake-delivery',
  title: 'The Fake Delivery',
};

/** Each page adds to every start and every Publish. Only the post is translated. */
export function smallSite(...otherLanguages: string[]): Variant {
  const folders = ['pages', 'posts', 'events', 'attestations', 'fr', 'de'];
  const files = ['specimen.yaml', 'testimonials.yaml', 'audiences.yaml', 'translations.jsonl'];
  const kept = [post.file, ...otherLanguages.map((code) => `${code}/${post.file}`)];
  const languages = `languages: [${['en', ...otherLanguages].join(', ')}]`;
  const people = [{ id: 'cto', name: 'Stock Founder', company: 'Partner' }];
  const sections = [
    { type: 'hero', id: 'hero', title: 'Welcome' },
    { type: 'people', id: 'people' },
  ];
  return {
    content: {
      ...Object.fromEntries([...folders, ...files].map((name) => [name, null])),
      ...Object.fromEntries(
        [...kept, 'pages/privacy-policy.md'].map((name) => [name, stock(name)]),
      ),
      'firm.yaml': stock('firm.yaml').replace(/^languages:.*/m, languages),
      'people.yaml': stringify([{ title: 'Management Team', people }]),
      'pages/home.yaml': stringify({ title: 'Home', sections }),
    },
  };
}

/** The program runs here, so it reads no .env of the owner's. */
function makeFolder({ content }: Variant) {
  const folder = mkdtempSync(join(tmpdir(), 'editor-'));
  contentFolder(join(folder, 'content'), content);
  const cache = resolve('node_modules/.cache');
  for (const path of [cache, join(folder, 'node_modules'), join(folder, 'public')])
    mkdirSync(path, { recursive: true });
  symlinkSync(cache, join(folder, 'node_modules/.cache'), 'junction');
  // A sample report of the firm's own spares the drawing of one in each language.
  writeFileSync(join(folder, 'public/report.pdf'), '%PDF-');
  return folder;
}

interface Site {
  url: string;
  /** What the editor's policy has blocked, which fails the test. */
  blocked: string[];
  /** A file of the content folder. */
  read: (name: string) => string;
  remove: (name: string) => void;
  /** On the page that asks for the password. */
  signIn: (page: Page) => Promise<void>;
}

async function signIn(page: Page) {
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(page.getByRole('link', { name: /^Publish/ })).toBeVisible();
}

/** With the whole screen in view, since a bar half covers whichever control is scrolled under it. */
export async function expectAccessibleScreen(page: Page) {
  const size = page.viewportSize();
  const tallest = await page.evaluate(() =>
    Math.max(...[...document.querySelectorAll('*')].map((each) => each.scrollHeight)),
  );
  await page.setViewportSize({ ...size, height: tallest + size.height });
  await expectAccessible(page);
  await page.setViewportSize(size);
}

export const test = base.extend<{ site: Site; settings: Record<string, string> }>({
  settings: [{}, { option: true }],

  site: [
    async ({ page, settings, variant }, use) => {
      const folder = makeFolder(variant);
      const inFolder = (...names: string[]) => join(folder, ...names);
      const server = spawn(process.execPath, [resolve('lib/cli.js')], {
        cwd: folder,
        stdio: ['ignore', 'pipe', 'ignore'],
        env: {
          SITE_URL: 'http://localhost:4173',
          ...settings,
          PATH: process.env.PATH,
          CONTENT_DIR: inFolder('content'),
          OUT_DIR: inFolder('dist'),
          DATA_DIR: inFolder('data'),
          DESK_PASSWORD: password,
          PORT: '0',
        },
      });
      const exited = once(server, 'exit');
      try {
        let url = '';
        for await (const line of createInterface(server.stdout))
          if ((url = /^The site is at (\S+)\//.exec(line)?.[1] ?? '')) break;

        const blocked: string[] = [];
        page.on(
          'console',
          (message) =>
            /Content Security Policy/.test(message.text()) && blocked.push(message.text()),
        );
        await signInAhead(page, url, { password });
        await use({
          url,
          blocked,
          signIn,
          read: (name) => readFileSync(inFolder('content', name), 'utf8'),
          remove: (name) => rmSync(inFolder('content', name)),
        });
        expect(blocked).toEqual([]);
      } finally {
        for (const tab of page.context().pages()) await tab.close();
        server.kill();
        await exited;
        rmSync(folder, { recursive: true });
      }
    },
    { timeout: 180_000 },
  ],
});
