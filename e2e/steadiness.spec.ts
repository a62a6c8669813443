import { layoutShiftLimit } from '#tools/budgets/limits.ts';
import { faults } from './support/host.ts';
import { pathOfEachKind } from './support/pages.ts';
import { headerLink, hold } from './support/screen.ts';
import { desktop, expect, hydrated, installed, phone, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

const addresses = [...pathOfEachKind, '/insights/blog?category=Breach%20Brief'];

const twoFrames = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

const hasPainted = () => performance.getEntriesByName('first-contentful-paint').length > 0;

function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}

for (const viewport of [phone, desktop]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, serviceWorkers: 'block' });

    for (const address of addresses) {
      test(`${address} holds still as its font, pictures and scripts arrive`, async ({
        page,
        host,
      }) => {
        let release;
        host.fail(/\/assets\//, faults.until(new Promise((resolve) => (release = resolve))));
        await page.goto(host.url + address, { waitUntil: 'commit' });
        await page.waitForFunction(hasPainted);

        release();
        await hydrated(page);
        await page.waitForLoadState('load');
        await page.waitForFunction(() => document.fonts.status === 'loaded');
        await page.evaluate(twoFrames);

        expect(await page.evaluate(layoutShift)).toBeLessThanOrEqual(layoutShiftLimit);
      });
    }
  });
}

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

for (const path of ['/', '/assess-your-website']) {
  test(`${path} starts no worker or service worker, and asks no third party, before it has loaded`, async ({
    page,
    context,
    host,
  }) => {
    const requested = [];
    context.on('request', (request) => requested.push(request.url()));
    let release;
    // The load event waits for the font.
    host.fail(/\.woff2/, faults.until(new Promise((resolve) => (release = resolve))));

    await page.goto(host.url + path, { waitUntil: 'commit' });
    await hydrated(page);
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));

    expect(await page.evaluate(() => document.readyState)).toBe('interactive');
    expect(host.requests.filter((request) => /sw\.js|\/engine/.test(request))).toEqual([]);
    expect(requested.filter((url) => !url.startsWith(host.url))).toEqual([]);
    release();
    await installed(page);
    expect(page.workers()).toEqual([]);
  });
}
