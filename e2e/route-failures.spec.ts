import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { faults, type Host } from './support/host.ts';
import { knownSite } from './support/known-site.ts';
import { firm } from './support/pages.ts';
import {
  documentLoads,
  expectLandedOn,
  footerLink,
  headerLink,
  hold,
  link,
  title,
} from './support/screen.ts';
import { expect, hydrated, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

const errorTitle = (page: Page) =>
  page.getByRole('heading', { name: 'Unexpected Application Error!' });
// By keyboard, since two quick clicks on one spot would count as a double click.
const tryAgain = (page: Page) => page.getByRole('button', { name: 'Try again' }).press('Enter');

// By keyboard, since the footer moves while a new page's sections come.
const openContact = (page: Page) =>
  page.getByRole('contentinfo').getByRole('button', { name: 'Contact Us' }).press('Enter');

const fileOf = (host: Host, name: string) =>
  faults.body('text/html', readFileSync(join(host.root, name), 'utf8'));

const dataFaults = {
  'a 500': faults.status(500),
  'a file cut short': faults.body('application/json', '{"title":"Sh'),
  'a host’s fallback page': faults.fallbackPage(),
  'data made for other code': faults.body('application/json', '{"stamp":"other","page":{}}'),
};

test('a page that cannot be fetched is loaded as a document, once', async ({
  page,
  visit,
  host,
}) => {
  await visit('/about');
  const loads = documentLoads(page);
  async function expectOneLoad(linkName: string, heading: string) {
    await footerLink(page, linkName).press('Enter');
    await expect(title(page)).toHaveText(heading);
    await hydrated(page);
    expect(loads.splice(0)).toHaveLength(1);
  }

  for (const [index, [name, fault]] of Object.entries(dataFaults).entries()) {
    await test.step(name, async () => {
      const mend = host.fail(/\/data\//, fault);
      const next = index % 2 ? 'About Us' : 'Privacy Policy';
      await expectOneLoad(next, next);
      mend();
    });
  }

  await test.step('a chunk that fails once, on the way to an anchor', async () => {
    const mend = host.fail(/SampleReportPage/, faults.drop());
    host.fail(/^GET \/services/, (_, serve) => {
      mend();
      serve();
    });
    await expectOneLoad('Our Clients', 'Services');
    await expectLandedOn(page, 'our-clients');
  });
});

test('where a reload would not do, a failure is reported and Try again opens the page', async ({
  page,
  visit,
  host,
}) => {
  await page.clock.install();
  await visit('/about');
  const loads = documentLoads(page);

  await test.step('the host is down', async () => {
    const mend = host.fail(/privacy-policy/, faults.status(500));
    await footerLink(page, 'Privacy Policy').press('Enter');
    await expect(errorTitle(page)).toBeFocused();
    await expect(errorTitle(page)).toBeInViewport();
    await expect(page.getByRole('main')).toContainText(/could not be shown.*500/);
    await expect(page).toHaveTitle(firm.name);
    await tryAgain(page);
    await expect(errorTitle(page)).toBeFocused();

    await page.goBack();
    await expect(title(page)).toHaveText('About Us');
    await page.goForward();
    await expect(errorTitle(page)).toBeVisible();
    mend();
    await tryAgain(page);
    await expect(title(page)).toHaveText('Privacy Policy');
    await expect(title(page)).toBeFocused();
  });

  await test.step('the page has not arrived after 30 s', async () => {
    const release = hold(host, /SampleReportPage/);
    const mend = host.fail(/^HEAD/, faults.drop());
    await headerLink(page, 'Services').press('Enter');
    await page.clock.runFor(30_000);
    await expect(errorTitle(page)).toBeVisible();
    release();
    await tryAgain(page);
    await expect(title(page)).toHaveText('Services');
    mend();
  });

  await test.step('a chunk is missing, and a reload would lose a draft', async () => {
    await page.evaluate('void (Storage.prototype.setItem = () => { throw new Error() })');
    const mend = host.fail(/InsightsPage/, faults.status(404));
    const firstName = page.getByRole('dialog').getByRole('textbox', { name: 'First name' });
    await openContact(page);
    await firstName.fill('Kept');
    await page.keyboard.press('Escape');
    await headerLink(page, 'Insights').press('Enter');
    await expect(errorTitle(page)).toBeVisible();
    expect(host.requests.join()).toContain('InsightsPage');

    mend();
    await tryAgain(page);
    await expect(title(page)).toHaveText('Insights');
    await openContact(page);
    await expect(firstName).toHaveValue('Kept');
  });
  expect(loads).toEqual([]);
});

test('a chunk that stays missing causes one reload for each try, then an error over the readable page', async ({
  page,
  visit,
  host,
}) => {
  const mend = host.fail(/InsightsPage/, faults.status(404));
  await visit('/about');
  const loads = documentLoads(page);
  await headerLink(page, 'Insights').press('Enter');
  await expect(errorTitle(page)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('dynamically imported module');
  await expect(link(page, 'Short Read')).toBeVisible();
  expect(loads).toHaveLength(1);

  await Promise.all([page.waitForEvent('domcontentloaded'), tryAgain(page)]);
  await expect(errorTitle(page)).toBeVisible();
  mend();
  await tryAgain(page);
  await expect(errorTitle(page)).toBeHidden();
  await page.getByRole('tab', { name: 'Blog' }).click();
  await expect(link(page, 'Brief A')).toBeHidden();
  expect(loads).toHaveLength(2);
});

test('a chunk missing on first load leaves the visitor where they were reading', async ({
  page,
  host,
}) => {
  let fail = () => {};
  const failing = new Promise<void>((resolve) => (fail = resolve));
  const mend = host.fail(/SampleReportPage/, (response) =>
    failing.then(() => response.writeHead(404).end()),
  );
  const loads = documentLoads(page);
  await page.goto(`${host.url}/services`, { waitUntil: 'domcontentloaded' });
  const method = page.getByRole('heading', { name: 'Our Methodology' });
  await method.scrollIntoViewIfNeeded();
  fail();
  await expect(errorTitle(page)).toBeVisible();
  await expect(method).toBeInViewport();

  mend();
  await tryAgain(page);
  await expect(title(page)).toHaveText(['Services']);
  expect(loads).toHaveLength(1);
});

test('a page that cannot be rendered on first load is reported, and the rest works', async ({
  page,
  visit,
  host,
}) => {
  const html = readFileSync(join(host.root, 'insights/blog/short-read.html'), 'utf8');
  host.fail(/blog\/short-read$/, faults.body('text/html', html.replace('"authors":[', '"lost":[')));
  await visit('/insights/blog/short-read');
  await expect(title(page)).toHaveText('Unexpected Application Error!');
  await headerLink(page, 'Services').click();
  await expect(title(page)).toHaveText('Services');
});

test("a host that answers with another route's HTML still gives the right page", async ({
  page,
  visit,
  host,
}) => {
  host.fail(/^GET \/(services|event|insights|nowhere)/, fileOf(host, 'index.html'));
  await visit('/services#our-clients');
  await expect(title(page)).toHaveText('Services');
  await expect(page).toHaveTitle(`Services | ${firm.name}`);
  await expect(page.locator('#certifications')).toHaveCount(0);
  await expectLandedOn(page, 'our-clients');
  await expect(page.getByRole('banner').locator('[aria-current]:visible')).toHaveText('Services');

  await visit('/event');
  await expect(headerLink(page, 'Register Now')).toBeVisible();
  await visit('/insights/blog/short-read');
  await expect(title(page)).toHaveText('Short Read');
  await visit('/nowhere');
  await expect(title(page)).toHaveText('Oops! Page not found');
  await expect(page.locator('[rel=canonical]')).not.toHaveAttribute('href', /\*/);
});
