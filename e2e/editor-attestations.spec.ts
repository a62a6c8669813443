import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { flattenedDecrypt } from 'jose';
import { details, passphrase } from '../tests/support/attestations.ts';
import { expectAccessibleScreen, smallSite, test } from './support/editor.ts';
import { isMissing } from './support/results.ts';
import { expect as baseExpect, phone } from './support/test.ts';

// An answer may wait for the server to draw a certificate, or to publish.
const expect = baseExpect.configure({ timeout: 30_000 });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const fill = (page: Page, label: string, text: string) =>
  page.getByLabel(label, { exact: true }).fill(text);

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return file.path();
}

/** The path and the fragment of the link in a certificate's QR code. */
function scan(certificate: string) {
  const input = execFileSync('pdftoppm', ['-r', '150', '-png', certificate]);
  const code = execFileSync('zbarimg', ['--raw', '--quiet', '--nodbus', '-'], { input });
  const { pathname, hash } = new URL(String(code));
  return pathname + hash;
}

async function signWith(page: Page, keyFile: string) {
  await press(page, 'Sign it');
  await page.getByLabel('Key file').setInputFiles(keyFile);
  await fill(page, 'Passphrase', passphrase);
  await press(page, 'Sign and issue');
}

test.use({ viewport: phone, variant: smallSite() });
test.skip(isMissing('zbarimg') || isMissing('pdftoppm'), 'zbarimg or pdftoppm is missing');

test('a qualified attestation is signed on a phone, verified, renewed and withdrawn', async ({
  page,
  site,
  browser,
}) => {
  // It publishes four times.
  test.slow();
  const sent: string[] = [];
  page.context().on('request', (request) => {
    const parts = [decodeURIComponent(request.url()), request.headers(), request.postData()];
    sent.push(JSON.stringify(parts));
  });
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntries()
        .map(({ name }) => name)
        .join(),
    );
  await page.goto(`${site.url}/admin`);
  await press(page, 'Menu');
  expect(await scripts()).not.toContain('Attestations-');
  await page.getByRole('dialog').getByRole('link', { name: 'Attestations' }).click();

  await press(page, 'Make a key');
  expect(await scripts()).toContain('Attestations-');
  await fill(page, 'Passphrase', passphrase);
  await fill(page, 'Once more', passphrase);
  await press(page, 'Make the key');
  const keyFile = await download(page, 'Save the key');

  await press(page, 'Issue one');
  await fill(page, 'Client', details.client);
  await fill(page, 'System and version', details.system);
  await page.reload();
  await fill(page, 'Scope', details.scope);
  await page.getByLabel('Opinion', { exact: true }).selectOption('Qualified');
  await fill(page, 'Found: medium', '3');
  await fill(page, 'Still open: medium', '4');
  await fill(page, 'Signed by', 'Managing Partner');
  const report = { name: 'audit.txt', mimeType: 'text/plain', buffer: Buffer.from('Confidential') };
  await page.getByLabel('Report', { exact: true }).setInputFiles(report);
  await expect(page.getByText(report.name)).toBeVisible();
  await press(page, 'Preview the certificate');
  await expect(page.getByText('Still open (medium) is 4, more than the 3 found')).toBeVisible();
  await expectAccessibleScreen(page);
  await fill(page, 'Still open: medium', '1');
  await press(page, 'Preview the certificate');
  await expect(
    page.getByRole('img', { name: `Qualified opinion for ${details.client}` }),
  ).toBeVisible();
  await signWith(page, keyFile);
  const link = scan(await download(page, 'Certificate'));
  await expectAccessibleScreen(page);

  const stranger = await browser.newPage({ viewport: phone, serviceWorkers: 'block' });
  const verdict = stranger.getByRole('main').getByRole('heading', { level: 2 }).first();
  await stranger.goto(site.url + link);
  await expect(verdict).toHaveText('Qualified opinion');
  await expect(verdict).toBeInViewport();
  await expect(stranger.getByRole('row', { name: 'Medium 3 1' })).toBeVisible();
  await expectAccessibleScreen(stranger);

  await press(page, 'Renew');
  await page.getByLabel('Opinion', { exact: true }).selectOption('Clean');
  await page.getByLabel('List it in the public register').check();
  await press(page, 'Preview the certificate');
  await signWith(page, keyFile);
  await expect(page.getByText('Replaced', { exact: true })).toBeVisible();
  await stranger.reload();
  await expect(verdict).toHaveText('Replaced');
  await stranger.getByRole('link', { name: 'Verify the newer one' }).click();
  await expect(verdict).toHaveText('Clean opinion');

  await press(page, 'Withdraw');
  await press(page, 'Withdraw it');
  await expect(page.getByText('Withdrawn', { exact: true })).toBeVisible();
  await stranger.reload();
  await expect(verdict).toHaveText('Withdrawn');
  await stranger.close();

  const locked = JSON.parse(readFileSync(keyFile, 'utf8'));
  const { plaintext } = await flattenedDecrypt(locked, Buffer.from(passphrase), {
    keyManagementAlgorithms: ['PBES2-HS512+A256KW'],
    maxPBES2Count: Infinity,
  });
  const { d, x } = JSON.parse(Buffer.from(plaintext).toString());
  // The public half shows that the watch sees what is sent.
  expect(sent.join()).toContain(x);
  for (const secret of [d, passphrase, locked.ciphertext, 'Confidential'])
    expect(sent.join()).not.toContain(secret);
});
