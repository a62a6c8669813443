// Each kind of page as its font, pictures and scripts arrive, and once they have.
import type { Page } from '@playwright/test';
import { layoutShiftLimit } from '#tools/budgets/limits.ts';
import { expectAccessibleEverywhere } from './support/axe.ts';
import type { Host } from './support/host.ts';
import { content, event, pathOfEachKind } from './support/pages.ts';
import { expectToFitLargeType, headerLink, hold, smallTargets } from './support/screen.ts';
import { desktop, expect, hydrated, installed, phone, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

/** Documents share one layout, so the first stands for them all. */
const otherDocuments = content.documents.slice(1).map(({ path }) => path);

const addresses = [
  ...pathOfEachKind.filter((path) => !otherDocuments.includes(path)),
  '/insights/blog?category=Breach%20Brief',
];

/** A few pages share a tab, which costs less than a tab for each. */
const batches = addresses.flatMap((_, index) =>
  index % 5 ? [] : [addresses.slice(index, index + 5)],
);

const twoFrames = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

const hasPainted = () => performance.getEntriesByName('first-contentful-paint').length > 0;

function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}

async function expectToHoldStill(page: Page, host: Host, address: string) {
  const release = hold(host, /\/assets\//);
  await page.goto(host.url + address, { waitUntil: 'commit' });
  await page.waitForFunction(hasPainted);
  await expect(page.locator('html')).not.toHaveAttribute('data-hydrated');

  release();
  await hydrated(page);
  await page.waitForLoadState('load');
  await page.waitForFunction(() => document.fonts.status === 'loaded');
  await page.evaluate(twoFrames);
  expect(await page.evaluate(layoutShift)).toBeLessThanOrEqual(layoutShiftLimit);
}

/** The header and footer are audited on Home, and on the event, whose header differs. */
async function audit(page: Page) {
  const hasNewShell = ['/', event.path].includes(new URL(page.url()).pathname);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  await page
    .locator('details')
    .evaluateAll((all) => all.forEach((item) => item.setAttribute('open', '')));
  await expectAccessibleEverywhere(page, { hasNewShell });
}

/** The browser logs a refusal by the security policy as an error too. */
function loggedErrors(page: Page) {
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

test.describe('on a first visit', () => {
  test.use({ serviceWorkers: 'block' });

  test.beforeEach(async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    await browser.send('Network.enable');
    await browser.send('Network.setCacheDisabled', { cacheDisabled: true });
  });

  for (const batch of batches) {
    test(`${batch.join(', ')} hold still as they arrive, are accessible, fit 320 px and log no error`, async ({
      page,
      host,
    }) => {
      const errors = loggedErrors(page);
      for (const address of batch) {
        await test.step(address, async () => {
          await page.setViewportSize(desktop);
          await page.emulateMedia({ reducedMotion: 'no-preference', colorScheme: 'light' });
          await expectToHoldStill(page, host, address);
          if (pathOfEachKind.includes(address)) await audit(page);
          expect(errors).toEqual([]);
        });
      }
    });
  }

  test('the pages for what is missing are accessible, and log only that', async ({
    page,
    visit,
  }) => {
    const errors = loggedErrors(page);
    for (const path of ['/nowhere', '/insights/blog/nothing']) {
      await visit(path);
      await audit(page);
    }
    expect(errors.filter((error) => !error.includes('404'))).toEqual([]);
  });

  test.describe('on a phone', () => {
    test.use({ viewport: phone, hasTouch: true });

    test('each page holds still as it arrives, has controls of 44 px and fits a font of 32 px', async ({
      page,
      context,
      host,
    }) => {
      for (const address of addresses) {
        await test.step(address, async () => {
          const browser = await context.newCDPSession(page);
          await browser.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
          await expectToHoldStill(page, host, address);
          await expect(page.locator('html[data-hydrated]:not([data-defers])')).toHaveCSS(
            'font-size',
            '16px',
          );
          expect.soft(await smallTargets(page)).toEqual([]);
          await expectToFitLargeType(page);
        });
      }
    });
  });
});

test.describe('when the heading face came too late for the first page', () => {
  test.use({ serviceWorkers: 'block' });

  const headingFaces = async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('DOM.enable');
    await session.send('CSS.enable');
    const { root } = await session.send('DOM.getDocument');
    const heading = await session.send('DOM.querySelector', {
      nodeId: root.nodeId,
      selector: 'h1',
    });
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', heading);
    return fonts.map(({ familyName }) => familyName).join();
  };

  test('the next route has it, and so has the next document', async ({ page, host, visit }) => {
    const release = hold(host, /\.woff2/);
    await page.goto(`${host.url}/about`, { waitUntil: 'commit' });
    await page.waitForFunction(hasPainted);
    await hydrated(page);
    release();
    await page.waitForLoadState('load');
    await page.evaluate(twoFrames);
    expect(await headingFaces(page)).not.toContain('Newsreader');

    await headerLink(page, 'Services').click();
    await expect(page).toHaveTitle(/Services/);
    await expect.poll(() => headingFaces(page)).toContain('Newsreader');
    expect(await page.evaluate(layoutShift)).toBeLessThanOrEqual(layoutShiftLimit);
    await visit('/event');
    await expect.poll(() => headingFaces(page)).toContain('Newsreader');
  });
});

test('a page starts no worker or service worker, and asks no third party, before it has loaded', async ({
  page,
  context,
  host,
}) => {
  const requested = [];
  context.on('request', (request) => requested.push(request.url()));
  // The load event waits for the font.
  const release = hold(host, /\.woff2/);
  for (const path of ['/', '/assess-your-website']) {
    await page.goto(host.url + path, { waitUntil: 'commit' });
    await hydrated(page);
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    expect(await page.evaluate(() => document.readyState), path).toBe('interactive');
  }
  expect(host.requests.filter((request) => /sw\.js|\/engine/.test(request))).toEqual([]);
  expect(requested.filter((url) => !url.startsWith(host.url))).toEqual([]);
  release();
  await installed(page);
  expect(page.workers()).toEqual([]);
});
