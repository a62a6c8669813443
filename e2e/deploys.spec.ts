import type { Page } from '@playwright/test';
import { articlePath, paths } from '#domain/paths.ts';
import { build } from './support/builds.ts';
import { checkDone, runCheck } from './support/dashboard.ts';
import { faults } from './support/host.ts';
import { shortPage } from './support/leads.ts';
import {
  builtFile,
  cachedPaths,
  clearHttpCache,
  expectPersonalReport,
  footerLink,
  installBrokeOff,
  requestedFiles,
  title,
  wholeInstall,
} from './support/offline.ts';
import { sectionAt } from './support/pages.ts';
import {
  expect,
  fillLead,
  hydrated,
  installed,
  openContact,
  test,
  visitor,
} from './support/test.ts';
import { edits, variants } from './support/variants.ts';

const { motto, post: newPost } = edits;
const oldMotto = sectionAt('/about#our-story').motto;

/** Does what follows a deploy, and waits until another service worker has taken over the tab. */
async function takenOver(page: Page, cause: () => Promise<unknown>) {
  const old = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  await cause();
  await page.waitForFunction(
    (previous) => {
      const { controller } = navigator.serviceWorker;
      return controller !== previous && controller?.state === 'activated';
    },
    old,
    { polling: 100 },
  );
}

const returnToTab = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

const update = (page: Page) => takenOver(page, () => returnToTab(page));

const documentAge = (page: Page) => page.evaluate(() => performance.timeOrigin);

/** A real click could miss, since the last link's anchor is scrolled to a moment after its page shows. */
const goTo = (page: Page, path: string) => footerLink(page, path).dispatchEvent('click');

async function openAbout(page: Page) {
  await goTo(page, paths.about);
  await expect(title(page)).toHaveText('About Us');
}

// Some of these wait for a build.
test.describe.configure({ timeout: 300_000 });

test.beforeEach(async ({ page, visit }) => {
  await visit(shortPage);
  await installed(page);
  await clearHttpCache(page);
});

test('a first install causes no reload; after a deploy the next route change does, and brings a draft along', async ({
  page,
  host,
}) => {
  const age = await documentAge(page);
  await goTo(page, paths.services);
  await expect(title(page)).toHaveText('Services');
  await fillLead(await openContact(page));
  await page.keyboard.press('Escape');
  const had = await cachedPaths(page);
  const next = await build(variants.grown);
  await host.deploy(next);
  host.requests.length = 0;
  await update(page);
  expect(await documentAge(page)).toBe(age);

  await test.step('the update downloads only what has changed', () => {
    const fetched = requestedFiles(host.requests);
    const isSame = (path: string) => builtFile(host.root, path).equals(builtFile(next, path));
    expect(fetched).toContain(`/data/insights/blog/${newPost.slug}.json`);
    expect(fetched.filter((path) => had.includes(path) && isSame(path))).toEqual([]);
    expect(fetched.join()).not.toMatch(/assets\/engine\/|woff2|report\.pdf/);
  });

  await host.stop();
  await openAbout(page);
  await expect(page.getByText(motto)).toBeVisible();
  await hydrated(page);
  const newAge = await documentAge(page);
  await goTo(page, paths.insights);
  await page.getByRole('link', { name: newPost.title }).click();
  await expect(title(page)).toHaveText(newPost.title);
  expect(await documentAge(page)).toBe(newAge);
  await expect((await openContact(page)).getByLabel('Email')).toHaveValue(visitor.email);
});

test('until an update is whole, the old version serves, and a new post opens all the same', async ({
  page,
  visit,
  host,
}) => {
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (url) => {
      performance.mark('check', {
        detail: performance.getEntriesByType('resource').map(({ name }) => name),
      });
      return register(url);
    };
  });
  const mend = host.fail(/sw\.js/, faults.drop());
  await host.deploy(await build(variants.grown));
  await visit(articlePath(newPost.slug));
  await expect(title(page)).toHaveText(newPost.title);

  await test.step('the check for a new deploy waits until the pages have been read ahead', async () => {
    const readByThen = await page.waitForFunction(
      () => (performance.getEntriesByName('check')[0] as PerformanceMark)?.detail,
    );
    expect((await readByThen.jsonValue()).join()).toMatch(/about\.json.*AttestationsPage/);
  });

  await test.step('an update that breaks off changes nothing', async () => {
    host.fail(/blog\.html/, faults.status(503));
    host.requests.length = 0;
    mend();
    await returnToTab(page);
    await installBrokeOff(page, host, 'blog.html');
    await host.stop();
    await visit(paths.about);
    await expect(page.getByText(oldMotto)).toBeVisible();
  });
});

test('a new release waits for each tab that has work to lose', async ({
  page,
  context,
  visit,
  host,
}) => {
  const release = await build(variants.rebranded);
  const age = await documentAge(page);
  await page.evaluate('Storage.prototype.setItem = () => { throw new Error() }; 0');
  const dialog = await openContact(page);
  await dialog.getByRole('textbox', { name: 'Message' }).fill('Half written');

  const other = await context.newPage();
  await test.step('another tab is reloaded past the cache, and is served again', async () => {
    await visit(paths.assess, other);
    const session = await context.newCDPSession(other);
    const reloaded = other.waitForEvent('load');
    await session.send('Page.reload', { ignoreCache: true });
    await reloaded;
    await hydrated(other);
    await installed(other);
  });
  await runCheck(other);

  await host.deploy(release);
  await takenOver(page, () => update(other));

  await test.step('a result on screen holds it back for one route change', async () => {
    await checkDone(other);
    await openAbout(other);
    await expect(other.getByText(oldMotto)).toBeVisible();
    await goTo(other, paths.privacy);
    await expect(other).toHaveTitle(new RegExp(edits.name));
  });

  await test.step('a draft that cannot be saved keeps the old release, which still makes a PDF', async () => {
    await page.keyboard.press('Escape');
    await goTo(page, paths.assess);
    await runCheck(page);
    await expectPersonalReport(page);
    await expect(page.getByRole('dialog')).toBeHidden();
    await fillLead(await openContact(page));
    await dialog.getByRole('button', { name: 'Send' }).click();
    await expect.poll(host.leads).toMatchObject([visitor, { message: 'Half written' }]);
    expect(await documentAge(page)).toBe(age);
  });
});

test("a retiring build removes the service worker and its files, but not a neighbour's", async ({
  page,
  visit,
  host,
}) => {
  await page.evaluate(() => caches.open('neighbour').then(() => undefined));
  const traces = () =>
    page.evaluate(async () => ({
      workers: (await navigator.serviceWorker.getRegistrations()).length,
      caches: await caches.keys(),
    }));
  await host.deploy(await build(variants.unusual));
  await visit(shortPage);
  await expect.poll(traces, wholeInstall).toEqual({ workers: 0, caches: ['neighbour'] });

  await openAbout(page);
  await visit(shortPage);
  await page.waitForLoadState('networkidle');
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  expect(await traces()).toEqual({ workers: 0, caches: ['neighbour'] });
});
