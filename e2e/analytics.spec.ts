import type { Page } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { faults, gate } from './support/host.ts';
import { afterLoad, otherShortPage, shortPage } from './support/leads.ts';
import { expect, hydrated } from './support/test.ts';
import { test } from './support/third-parties.ts';
import { variants } from './support/variants.ts';
import { jsonWebhookAndAnalytics, likePlausible } from './support/webhooks.ts';

const endpoint = 'https://plausible.io/api/event';

async function goToServices(page: Page) {
  await page.getByRole('banner').getByRole('link', { name: 'Services' }).click();
  await expect(page).toHaveTitle(/Services/);
}

/** Unlike a real press, this cannot miss while the site is still moving the scroll or the focus. */
const followFooterLink = (page: Page, ending: string) =>
  page.locator(`footer [href$="${ending}"]`).dispatchEvent('click');

test('by default no other site is contacted or can be, as the policy says', async ({
  page,
  visit,
  thirdParties,
  policyViolations,
}) => {
  await visit(paths.privacy);
  await afterLoad(page);
  const policy = page.getByRole('main');
  await expect(policy).toContainText('own server, and to no third party');
  await expect(policy).toContainText('This site uses no cookies. It uses no analytics service.');
  await goToServices(page);
  expect(await page.context().cookies()).toEqual([]);
  expect(policyViolations).toEqual([]);

  const post = page.evaluate((address) => fetch(address, { method: 'POST' }), endpoint);
  await expect(post).rejects.toThrow('Failed to fetch');
  await expect.poll(() => policyViolations.join()).toContain('connect-src');
  await page.close();
  policyViolations.length = 0;
  expect(thirdParties.calls).toEqual([]);
});

test.describe('with Plausible', () => {
  test.use({ variant: variants.webhook });

  test('each page counts once, with campaign tags and nothing private', async ({
    page,
    host,
    thirdParties,
  }) => {
    thirdParties.serve('plausible.io', likePlausible);
    const landing = `${shortPage}?utm_source=news&ref=blog&source=mail`;

    await test.step('not before the page has loaded', async () => {
      const picture = gate();
      host.fail(/slow\.png$/, faults.until(picture.opened));
      await page.addInitScript(
        `addEventListener('DOMContentLoaded', () => (new Image().src = '/slow.png'))`,
      );
      const asked: string[] = [];
      page.on('request', (request) => asked.push(request.url()));
      await page.goto(`${host.url}${landing}&email=private#answers=private`, {
        referer: `${host.url}/event?email=private`,
        waitUntil: 'domcontentloaded',
      });
      await hydrated(page);
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
      expect(await page.evaluate(() => document.readyState)).toBe('interactive');
      expect(asked).not.toContain(endpoint);
      const answering = page.waitForResponse(endpoint);
      picture.open();
      expect((await answering).status()).toBe(202);
    });

    await goToServices(page);
    await expect.poll(() => thirdParties.calls).toHaveLength(2);
    await followFooterLink(page, '#our-clients');
    await expect(page).toHaveURL(/#our-clients$/);
    await page.evaluate(() => history.go(-2));

    const view = (path: string, from: string) => ({
      name: 'pageview',
      domain: jsonWebhookAndAnalytics.PLAUSIBLE_DOMAIN,
      url: host.url + path,
      referrer: host.url + from,
    });
    await expect
      .poll(() => thirdParties.calls.map(({ body }) => JSON.parse(body)))
      .toEqual([view(landing, '/event'), view('/services', landing), view(landing, '/services')]);
    expect(JSON.stringify(thirdParties.calls)).not.toContain('private');
    expect(await page.context().cookies()).toEqual([]);

    await test.step('a blocker does the site no harm', async () => {
      await expect(page).toHaveTitle(/Terms/);
      thirdParties.serve('plausible.io', (_, response) => response.destroy());
      const failing = page.waitForEvent('requestfailed', (request) => request.url() === endpoint);
      await followFooterLink(page, otherShortPage);
      await failing;
      await expect(page.getByRole('main')).toContainText('An analytics service, Plausible,');
    });
  });
});
