import type { Page } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { faults } from './support/host.ts';
import { gate, said, sendLead } from './support/leads.ts';
import { expect, hydrated } from './support/test.ts';
import { test, type Call } from './support/third-parties.ts';
import { variants } from './support/variants.ts';
import { jsonWebhookAndAnalytics, likePlausible } from './support/webhooks.ts';

const views = (calls: Call[]) => calls.map(({ body }) => JSON.parse(body));

async function goToServices(page: Page) {
  await page.getByRole('banner').getByRole('link', { name: 'Services' }).click();
  await expect(page).toHaveTitle(/Services/);
}

test('by default no other site is contacted, as the policy says', async ({
  page,
  visit,
  thirdParties,
}) => {
  await visit(paths.privacy);
  const policy = page.getByRole('main');
  await expect(policy).toContainText('own server, and to no third party');
  await expect(policy).toContainText('This site uses no cookies. It uses no analytics service.');
  await goToServices(page);
  await sendLead(page);
  await expect(page.getByText(said.sent)).toBeVisible();
  expect(thirdParties.calls).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test('the content security policy stops a post to a service that is not set', async ({
  page,
  visit,
  thirdParties,
  policyViolations,
}) => {
  await visit('/');
  const post = page.evaluate(() => fetch('https://plausible.io/api/event', { method: 'POST' }));
  await expect(post).rejects.toThrow('Failed to fetch');
  await expect.poll(() => policyViolations.join()).toContain('connect-src');
  await page.close();
  policyViolations.length = 0;
  expect(thirdParties.calls).toEqual([]);
});

test.describe('with Plausible', () => {
  test.use({ variant: variants.webhook });
  test.beforeEach(({ thirdParties }) => thirdParties.serve('plausible.io', likePlausible));

  test('each page counts once, with campaign tags and nothing private', async ({
    page,
    host,
    thirdParties,
  }) => {
    const answering = page.waitForResponse('https://plausible.io/api/event');
    await page.goto(
      `${host.url}/about?utm_source=news&ref=blog&source=mail&email=private#answers=private`,
      {
        referer: `${host.url}/event?email=private`,
      },
    );
    expect((await answering).status()).toBe(202);
    await goToServices(page);
    await expect.poll(() => thirdParties.calls).toHaveLength(2);
    await page.getByRole('contentinfo').locator('[href$="#our-clients"]').click();
    await expect(page).toHaveURL(/#our-clients$/);
    await page.evaluate(() => history.go(-2));

    const view = (path: string, from: string) => ({
      name: 'pageview',
      domain: jsonWebhookAndAnalytics.PLAUSIBLE_DOMAIN,
      url: host.url + path,
      referrer: host.url + from,
    });
    await expect
      .poll(() => views(thirdParties.calls))
      .toEqual([
        view('/about?utm_source=news&ref=blog&source=mail', '/event'),
        view('/services', '/about?utm_source=news&ref=blog&source=mail'),
        view('/about?utm_source=news&ref=blog&source=mail', '/services'),
      ]);
    expect(JSON.stringify(thirdParties.calls)).not.toContain('private');
    expect(await page.context().cookies()).toEqual([]);
  });

  test('nothing is sent before the page has loaded', async ({ page, host, thirdParties }) => {
    const font = gate();
    host.fail(/\.woff2$/, faults.until(font.opened));
    const asked: string[] = [];
    page.on('request', (request) => asked.push(new URL(request.url()).host));
    await page.goto(host.url, { waitUntil: 'commit' });
    await hydrated(page);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    expect(await page.evaluate(() => document.readyState)).toBe('interactive');
    expect(asked).not.toContain('plausible.io');
    font.open();
    await expect.poll(() => thirdParties.calls).toHaveLength(1);
  });

  for (const [signal, value] of Object.entries({ doNotTrack: '1', globalPrivacyControl: true })) {
    test(`nothing is sent under ${signal}`, async ({ page, visit, thirdParties }) => {
      await page.addInitScript(
        `Object.defineProperty(navigator, '${signal}', ${JSON.stringify({ value })})`,
      );
      await visit('/');
      await page.waitForLoadState('networkidle');
      await goToServices(page);
      expect(thirdParties.calls).toEqual([]);
    });
  }

  test('a blocker does the site no harm, and the policy names the service', async ({
    page,
    visit,
    thirdParties,
  }) => {
    thirdParties.serve('plausible.io', (_, response) => response.destroy());
    const failing = page.waitForEvent('requestfailed');
    await visit(paths.privacy);
    await failing;
    await expect(page.getByRole('main')).toContainText('An analytics service, Plausible,');
    await goToServices(page);
  });
});
