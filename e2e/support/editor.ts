// The program itself, on a copy of the variant's content, with its owner signed in.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { contentFolder } from './builds.ts';
import { expect, test as base } from './test.ts';

const password = 'a long password for the tests';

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
      const folder = mkdtempSync(join(tmpdir(), 'editor-'));
      const inFolder = (...names: string[]) => join(folder, ...names);
      contentFolder(inFolder('content'), variant.content);
      const server = spawn(process.execPath, ['lib/cli.js'], {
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
        await page.goto(`${url}/admin`);
        await signIn(page);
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
