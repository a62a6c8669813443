import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '#tools/budgets/built-site.ts';
import { runCheck } from './support/dashboard.ts';
import { faults } from './support/host.ts';
import { expectPersonalReport } from './support/offline.ts';
import { dashboardPath } from './support/results.ts';
import { hold, openUnfinished } from './support/screen.ts';
import { expect, fillLead, installed, openContact, test } from './support/test.ts';

/** What one of the oldest supported browsers lacks, among the things that a site may reach for. */
const newerApis = [
  'AbortSignal.timeout',
  'AbortSignal.any',
  'Array.fromAsync',
  'Array.prototype.toReversed',
  'Array.prototype.toSorted',
  'Array.prototype.toSpliced',
  'Array.prototype.with',
  'CompressionStream',
  'Element.prototype.checkVisibility',
  'HTMLButtonElement.prototype.commandForElement',
  'HTMLDialogElement.prototype.requestClose',
  'HTMLFormElement.prototype.requestSubmit',
  'Intl.Segmenter',
  'Iterator.prototype.map',
  'Iterator.prototype.toArray',
  'Map.groupBy',
  'Object.groupBy',
  'OffscreenCanvas',
  'Promise.try',
  'Promise.withResolvers',
  'RegExp.escape',
  'Response.json',
  'Set.prototype.difference',
  'Set.prototype.union',
  'String.prototype.toWellFormed',
  'Uint8Array.fromBase64',
  'URL.canParse',
  'URL.parse',
  'URLSearchParams.prototype.size',
  'requestIdleCallback',
];

const removeApis = newerApis.map((api) => `try { delete self.${api} } catch {}\n`).join('');

test('without newer APIs, the site installs, sends an early message and makes a report', async ({
  page,
  visit,
  host,
}) => {
  await page.addInitScript(removeApis);
  await page.addInitScript(`addEventListener('command', (event) => event.preventDefault(), true)`);
  for (const file of listFiles(host.root)) {
    if (!/^(sw|assets\/engine\/(worker|common)-.*)\.js$/.test(file)) continue;
    const code = removeApis + readFileSync(join(host.root, file), 'utf8');
    host.fail(new RegExp(`/${file}$`), faults.body('text/javascript', code));
  }

  const release = hold(host, /\/app-/);
  await openUnfinished(page, `${host.url}/about`);
  const dialog = await openContact(page);
  await expect(dialog).not.toHaveAttribute('closedby');
  await page.mouse.click(5, 300);
  await expect(dialog).toBeHidden();
  await fillLead(await openContact(page));
  await page.keyboard.press('Enter');
  release();
  await expect.poll(host.leads).toHaveLength(1);

  await installed(page);
  await visit(dashboardPath);
  await runCheck(page);
  await expectPersonalReport(page);
  await expect.poll(host.leads).toHaveLength(2);
});

/** Each stops a whole script or rule in an old browser, or takes a colour away. */
const newerSyntax = {
  'a lookbehind': /\(\?<[=!]/,
  'a static block': /\bstatic ?\{/,
  'a range query': /@media[^{;]*\([^(){]*[<>][^(){]*\)/,
  'color-mix outside @supports': /color-mix\(/,
  'an API that is too new': /AbortSignal\.(timeout|any)|\.(toSorted|toReversed|requestSubmit)\(/,
};

test('no built file holds what the oldest browsers cannot read', async ({ host }) => {
  const files = listFiles(host.root).filter((file) => /\.js$|^shell\.html$/.test(file));
  expect(files).toEqual(expect.arrayContaining(['sw.js', 'shell.html']));
  const found = files
    .filter((file) => !file.startsWith('admin/'))
    .flatMap((file) => {
      const text = readFileSync(join(host.root, file), 'utf8').replace(/@supports.*?\}\}/g, '');
      const faulty = Object.entries(newerSyntax).filter(([, pattern]) => pattern.test(text));
      return faulty.map(([name]) => `${file} has ${name}`);
    });
  expect(found).toEqual([]);
});
