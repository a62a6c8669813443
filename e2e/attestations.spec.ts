// Records are signed here, and the host serves the lists that a build would write.
import { hash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { exportJWK, generateKeyPair } from 'jose';
import { sign } from '#domain/attestation-keys.ts';
import { listFiles } from '#tools/budgets/built-site.ts';
import { details, inForce } from '../tests/support/attestations.ts';
import { expectAccessible } from './support/axe.ts';
import { runCheck } from './support/dashboard.ts';
import { withoutPdf } from './support/engine.ts';
import { faults, type Host } from './support/host.ts';
import { cachedPaths } from './support/offline.ts';
import { content } from './support/pages.ts';
import { expect, installed, phone, test } from './support/test.ts';
import { variants } from './support/variants.ts';

const report = { name: 'audit.pdf', mimeType: 'application/pdf', buffer: Buffer.from('Findings') };

async function newKey(kid: string) {
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  return { kid, secret: privateKey, jwk: { ...(await exportJWK(publicKey)), kid } };
}

const [key, lostKey, laterKey] = await Promise.all(['ours', 'lost', 'later'].map(newKey));

const secondsAt = (day: string) => Date.parse(day.split('.').toReversed().join('-')) / 1000;

async function issue(changes = {}, signer = key) {
  const stated = { ...details, ...changes };
  const id = randomBytes(8).toString('hex');
  const period = { nbf: secondsAt(stated.issued), exp: secondsAt(stated.expires) };
  return { id, record: await sign({ v: 2, id, ...stated, ...period }, signer) };
}

const issued = {
  valid: await issue({ report: hash('sha256', report.buffer) }),
  expired: await issue({ expires: '31.01.2026' }),
  // With the longest system and scope that can be signed.
  early: await issue({
    issued: '01.12.2026',
    system: 'Wort '.repeat(20),
    scope: 'Wort '.repeat(80),
  }),
  ofLostKey: await issue({}, lostKey),
};

const verdict = (page: Page) => page.getByRole('main').getByRole('heading', { level: 2 }).first();

function publish(host: Host, { keys = [key.jwk], withdrawn = [] as string[] } = {}) {
  const date = '01.03.2026';
  const attestations = withdrawn.map((id) => ({ id, date }));
  const list = JSON.stringify({ version: 1, attestations, keys: [{ key: lostKey.jwk, date }] });
  host.fail(/jwks\.json/, faults.body('application/json', JSON.stringify({ keys })));
  // As a careless host would, it lets browsers keep the list.
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'max-age=86400' };
  host.fail(/withdrawals\.json/, (response) => response.writeHead(200, headers).end(list));
}

async function paste(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Link or record' }).fill(text);
  await page.getByRole('button', { name: 'Verify', exact: true }).press('Enter');
}

test.describe('with a key of the firm’s own', () => {
  test.skip(!content.attestations, 'The content has no key');
  test.use({ viewport: phone, serviceWorkers: 'block' });

  test.beforeEach(async ({ page, host }) => {
    await page.clock.setSystemTime(inForce);
    publish(host);
  });

  test('a link gives its verdict on the first screen, and a report is compared on the device', async ({
    page,
    visit,
    host,
  }) => {
    await visit(`/verify#${issued.valid.record}`);
    await expect(verdict(page)).toHaveText('Valid');
    await expect(page.getByText(details.system)).toBeInViewport();
    for (const text of [
      ...Object.values(details),
      'No opinion stated',
      'What an attestation does not mean',
    ])
      await expect(page.getByRole('main')).toContainText(text);
    await page.getByRole('link', { name: 'Skip to content' }).press('Enter');

    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose the report' }).click();
    await (await choosing).setFiles(report);
    await expect(page.getByRole('alert')).toHaveText(
      'audit.pdf is the very file that was attested.',
    );
    await expectAccessible(page);

    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(['Findings.'], 'edited.pdf'));
      return data;
    });
    await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
    await expect(page.getByRole('alert')).toContainText('edited.pdf is not the file');
    expect(host.requests.filter((line) => !line.startsWith('GET') || /eyJ/.test(line))).toEqual([]);
  });

  test('each pasted record gets its verdict, and claims show only if they are ours', async ({
    page,
    visit,
  }) => {
    const [header, payload] = issued.valid.record.split('.');
    const forged = [header, payload, issued.expired.record.split('.')[2]].join('.');
    await visit('/verify');
    await paste(page, ' ');
    await expect(page.getByRole('alert')).toContainText('Paste the attestation’s link');
    await paste(page, '3F9C 1b7e 5a2d 4c60');
    await expect(page.getByRole('alert')).toContainText('The ID alone cannot be checked');

    for (const [text, title, claims] of [
      [`See https://fixture-firm.ch/verify#${issued.expired.record}.`, 'Expired', 1],
      [issued.early.record, 'Not yet valid', 1],
      [issued.ofLostKey.record, 'Withdrawn', 0],
      [issued.valid.record.slice(0, -20), 'Damaged', 0],
      [forged, 'Not issued by us', 0],
    ]) {
      await paste(page, text);
      await expect(verdict(page)).toHaveText(title);
      await expect(verdict(page)).toBeInViewport();
      await expect(page.getByText(details.client)).toHaveCount(claims);
    }
    await expectAccessible(page);
    await page.goBack();
    await expect(verdict(page)).toHaveText('Damaged');
  });

  test('neither a cache nor a holding page passes for the current list', async ({
    page,
    visit,
    host,
  }) => {
    const tryAgain = page.getByRole('button', { name: 'Try again' });
    const mend = host.fail(/withdrawals/, faults.fallbackPage());
    await visit(`/verify#${issued.valid.record}`);
    await expect(verdict(page)).toHaveText('Cannot be checked now');
    mend();
    await tryAgain.click();
    await expect(verdict(page)).toHaveText('Valid');

    publish(host, { withdrawn: [issued.valid.id] });
    await page.reload();
    await expect(verdict(page)).toHaveText('Withdrawn');
    await expect(page.getByRole('main')).not.toContainText('Valid until');

    host.fail(/withdrawals/, faults.body('application/json', '{"status":"Back soon"}'));
    await page.reload();
    await expect(verdict(page)).toHaveText('Withdrawn');
    await expect(page.getByRole('main')).not.toContainText('Valid until');
    await expect(page.getByText('list of withdrawals could not be fetched')).toBeVisible();
  });

  test.describe('offline', () => {
    test.use({ serviceWorkers: 'allow' });

    test('the signature is checked, and the list’s age is told', async ({ page, visit, host }) => {
      await visit('/terms-and-conditions');
      await installed(page);
      expect((await cachedPaths(page)).join()).not.toContain('.well-known');
      await host.stop();
      // The service worker, which dated the list, keeps the real time.
      await page.clock.setSystemTime(Date.now() + 3 * 86_400_000);

      await visit(`/verify#${issued.expired.record}`);
      await expect(verdict(page)).toHaveText('Expired');
      await expect(page.getByText(/list is from [\d.]{10} at .* \(3 days ago\)/)).toBeVisible();
      const lasting = { expires: '31.12.2099' };
      await paste(page, (await issue(lasting)).record);
      await expect(verdict(page)).toHaveText('Signed, but not confirmed');

      await paste(page, (await issue(lasting, laterKey)).record);
      await expect(verdict(page)).toHaveText('Cannot be checked now');

      publish(host, { keys: [key.jwk, laterKey.jwk] });
      await host.restart();
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await expect(verdict(page)).toHaveText('Valid');
      await expect(page.getByText('Checked against our current list')).toBeVisible();
    });
  });
});

test.describe('under a sub-path', () => {
  test.use({ variant: variants.sparse, viewport: phone, serviceWorkers: 'block' });

  test('Services leads to the sample, and the worker then serves the dashboard too', async ({
    page,
    visit,
    host,
  }) => {
    withoutPdf(host);
    const sample = content.attestations?.listed.find(({ kid }) => kid === 'sample');
    test.skip(!sample, 'The content has no sample attestation');
    const link = { name: 'Verify an attestation' };
    await visit('/services');
    await expect(page.getByRole('contentinfo').getByRole('link', link)).toBeVisible();
    await page.getByRole('main').getByRole('link', link).click();
    await page.getByRole('link', { name: 'See the register' }).click();
    await page.getByRole('link', { name: `Verify: ${sample.claims.client}` }).click();
    await expect(verdict(page)).toHaveText('Sample');
    await expect(page.getByRole('main')).toContainText(sample.claims.scope);

    await page.getByRole('contentinfo').getByRole('link', { name: 'AI Safety Dashboard' }).click();
    await runCheck(page);
  });
});

test.describe('with no key', () => {
  test.use({ variant: variants.bare });

  // The build has already refused any link to a page that is gone.
  test('the pages and the lists are absent', async ({ host }) => {
    const files = listFiles(host.root);
    expect(files).toContain('services.html');
    expect(files.filter((file) => /^(data\/|cards\/)?(verify|attestations)/.test(file))).toEqual(
      [],
    );
    expect(existsSync(join(host.root, '.well-known'))).toBe(false);
    expect(readFileSync(join(host.root, 'services.html'), 'utf8')).not.toContain('/verify');
  });
});
