// Playwright drives only its own Firefox, so the one that visitors have is driven by Puppeteer.
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launch, type Browser, type ElementHandle, type Page } from 'puppeteer-core';
import { findOnPath } from '#tools/scripts/browser.js';
import { readPdf } from '../../tests/support/pdf.ts';
import { build } from './builds.ts';
import { startHost, type Host } from './host.ts';
import { desktop, visitor } from './test.ts';

export const firefoxPath = findOnPath('firefox-esr') ?? findOnPath('firefox');

let browser: Browser;
let downloads: string;

/** What a visitor does and sees in one tab. */
function controls(page: Page, host: Host) {
  const fill = (selector: string, text: string) => page.type(selector, text);

  // Waits for the control, as Playwright's locators do: a long view arrives in parts.
  async function press(label: string) {
    const find = (text: string) =>
      [...document.querySelectorAll('a, button')].find(
        (control) => control.textContent.includes(text) && control.checkVisibility(),
      );
    const control = (await page.waitForFunction(find, {}, label)) as ElementHandle;
    await control.evaluate((node) => node.scrollIntoView({ block: 'center', behavior: 'instant' }));
    await control.asLocator().click();
  }

  async function sees(text: string) {
    // A reload may come between two looks.
    const shown = () => page.evaluate(() => document.body.innerText).catch(() => '');
    await expect.poll(shown, { timeout: 30_000 }).toContain(text);
  }

  // Firefox logs an error for a request that is cut off in the service worker by leaving the page,
  // and a page that the worker serves goes on to fetch every other page's code.
  const settled = () =>
    page.waitForFunction(() => {
      const fetched = performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join();
      return !navigator.serviceWorker?.controller || fetched.includes('AttestationsPage');
    });

  return {
    page,
    press,
    sees,
    fill,
    async visit(path: string) {
      await page.goto(host.url + path);
      await page.waitForSelector('html[data-hydrated]');
      await settled();
    },
    async installed() {
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      await settled();
    },
    async fillLead() {
      await page.waitForSelector('dialog[open] form', { visible: true });
      for (const [name, value] of Object.entries(visitor)) {
        await fill(`dialog[open] [name=${name}]`, value);
      }
    },
    /** The text of the one PDF that Firefox has saved. */
    async savedReport() {
      const text = async () => {
        const [name = ''] = (await readdir(downloads)).filter((file) => file.endsWith('.pdf'));
        expect(name).toMatch(/^AI-Safety-Report-/);
        return (await readPdf(await readFile(join(downloads, name)))).text;
      };
      await expect(text).toPass({ timeout: 30_000 });
      return text();
    },
  };
}

export type Firefox = ReturnType<typeof controls>;

/** Starting Firefox costs more than most tests, so those of the enclosing group share one. */
export function startFirefoxOnce({ hasServiceWorkers }: { hasServiceWorkers: boolean }) {
  base.describe.configure({ mode: 'default' });

  base.beforeAll(async () => {
    downloads = base.info().outputPath('downloads');
    browser = await launch({
      browser: 'firefox',
      executablePath: firefoxPath,
      defaultViewport: desktop,
      timeout: 90_000,
      extraPrefsFirefox: {
        'browser.download.dir': downloads,
        'browser.download.folderList': 2,
        // It would open the saved report in a tab in front of ours.
        'pdfjs.disabled': true,
        'dom.serviceWorkers.enabled': hasServiceWorkers,
        // Spare processes and moving text only cost time.
        'dom.ipc.processPrelaunch.enabled': false,
        'ui.prefersReducedMotion': 1,
      },
    });
  });

  base.afterAll(() => browser.close());
}

export const test = base.extend<{ host: Host; firefox: Firefox }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  host: async ({}, use) => {
    const host = await startHost(await build());
    await use(host);
    await host.dispose();
  },

  firefox: async ({ host }, use) => {
    await mkdir(downloads, { recursive: true });
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(controls(page, host));
    await context.close();
    await rm(downloads, { recursive: true });
    expect(errors).toEqual([]);
  },
});
