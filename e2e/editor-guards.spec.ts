import { mergeTests, type Page } from '@playwright/test';
import { test as withEditor } from './support/editor.ts';
import { hosts, hubspotSettings, script } from './support/hubspot.ts';
import { field, said, send } from './support/leads.ts';
import { desktop, expect, fillLead, installed, openContact } from './support/test.ts';
import { test as withThirdParties } from './support/third-parties.ts';

const test = mergeTests(withEditor, withThirdParties);

const secret = 'Unannounced merger';

async function draftSecret(page: Page, url: string) {
  await page.goto(`${url}/admin/edit?file=posts/corporate-ai-safety.md`);
  await page.getByRole('textbox', { name: 'Title', exact: true }).fill(secret);
  const preview = page.getByTitle('Preview', { exact: true }).last().contentFrame();
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText(secret);
  await preview.locator('html[data-hydrated]').waitFor();
  return preview;
}

/** Runs in a public page, in place of HubSpot's script. It reports all that it could read. */
async function snoop() {
  const read = (path: string, init?: RequestInit) => fetch(path, init).then((got) => got.text());
  const tab = open('/admin');
  const found = [
    await read('/admin'),
    await read('/admin/api/overview', { method: 'POST', body: '{}' }),
    await read('/admin/preview/0/insights/blog/corporate-ai-safety'),
    JSON.stringify([localStorage, sessionStorage, await indexedDB.databases()]),
    JSON.stringify(await caches.keys()),
  ];
  // The tab is ours to read until its document cuts it off.
  while (tab && !tab.closed) {
    try {
      found.push(tab.document.documentElement.outerHTML);
    } catch {
      break;
    }
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  Object.assign(window, { found: found.join() });
}

test.use({ viewport: desktop });

test.describe('with HubSpot and analytics', () => {
  test.use({ settings: { ...hubspotSettings, PLAUSIBLE_DOMAIN: 'site.example' } });

  test('a preview sends and stores nothing, and HubSpot’s script finds no draft', async ({
    page,
    site,
    thirdParties,
  }) => {
    thirdParties.serve(hosts.script, script(`(${snoop.toString()})()`));
    const preview = await draftSecret(page, site.url);
    const token = await page.locator('meta[name=token]').getAttribute('content');
    await preview.getByRole('button', { name: 'Contact Us' }).first().click();
    const form = preview.getByRole('dialog', { name: 'Contact Us' });
    await fillLead(form);
    await field(form, 'Message').fill('Only trying');
    await send(form);
    await expect(preview.getByText(said.failed).first()).toBeVisible();
    expect(thirdParties.calls).toEqual([]);
    await page.goto(`${site.url}/desk`);
    await expect(page.getByRole('main')).not.toContainText('Example AG');

    await page.goto(site.url);
    await openContact(page);
    const found = await (await page.waitForFunction(() => Object(window).found)).jsonValue();
    for (const hidden of [secret, token, '/admin/preview/']) expect(found).not.toContain(hidden);
  });
});

test('no public page loads in the preview’s frame, where it could read the token', async ({
  page,
  site,
  policyViolations,
}) => {
  const preview = await draftSecret(page, site.url);
  await preview
    .locator('html')
    .evaluate((_, url) => void (location.href = url), `${site.url}/about`);
  await expect.poll(() => policyViolations.join()).toContain('frame-src');
  policyViolations.length = site.blocked.length = 0;
});

test.describe('with the site on the device', () => {
  test.use({ serviceWorkers: 'allow' });

  test('“View the page” shows what was just published', async ({ page, site, context }) => {
    await page.goto(`${site.url}/insights/blog/corporate-ai-safety`);
    await installed(page);
    await draftSecret(page, site.url);
    await page.getByRole('banner').getByRole('link', { name: 'Publish' }).click();
    await page.getByRole('button', { name: /^Publish \d/ }).click();
    const link = page.getByRole('link', { name: /View the page$/ }).first();
    const tab = await context.newPage();
    await tab.goto(site.url + (await link.getAttribute('href')));
    await expect(tab.getByRole('heading', { level: 1 })).toHaveText(secret);
    const scopes = await tab.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    );
    expect(scopes).toEqual([`${site.url}/`]);
  });
});
