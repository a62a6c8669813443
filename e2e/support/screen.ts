// What is on screen, and ways to hold it still.
import type { Locator, Page } from '@playwright/test';
import { faults, gate, type Host } from './host.ts';
import { expect, phone } from './test.ts';

export const title = (page: Page) => page.getByRole('heading', { level: 1 });

export const link = (within: Page | Locator, name: string) =>
  within.getByRole('link', { name, exact: true });

export const headerLink = (page: Page, name: string) => link(page.getByRole('banner'), name);

export const footerLink = (page: Page, name: string) => link(page.getByRole('contentinfo'), name);

export const section = (page: Page, name: string) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) }).last();

export const cardTitles = (page: Page) => page.getByRole('tabpanel').getByRole('heading');

export const selectedTab = (page: Page) => page.getByRole('tab', { selected: true });

export const boxOf = (part: Locator) =>
  part.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y, width, height };
  });

export const scrollPosition = (page: Page) => page.evaluate(() => Math.round(scrollY));

export const expectScroll = (page: Page, top: number) =>
  expect.poll(() => scrollPosition(page)).toBe(top);

export async function scrollPage(page: Page, top: number) {
  await page.evaluate((y) => {
    // Without a sign of the visitor, the site may still be putting them back where they were.
    dispatchEvent(new Event('wheel'));
    scrollTo(0, y);
  }, top);
  await expectScroll(page, top);
}

/** Until then, what lies below a document's first screen has only an estimated height. */
export const laidOut = (page: Page) =>
  expect(page.locator('html')).not.toHaveAttribute('data-defers');

/** Lets the browser draw, so that whatever was about to move has begun to. */
export const afterFrames = (page: Page, count = 10) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** The element lies 20 px under the header, or as near to that as the page's length allows. */
export async function expectLandedOn(page: Page, id: string) {
  const miss = (target: Element) => {
    const header = document.querySelector('header')?.getBoundingClientRect().height ?? NaN;
    const wanted = scrollY + target.getBoundingClientRect().top - header - 20;
    const furthest = document.documentElement.scrollHeight - innerHeight;
    return Math.abs(scrollY - Math.min(Math.max(wanted, 0), furthest));
  };
  await expect.poll(() => page.locator(`[id="${id}"]`).evaluate(miss)).toBeLessThanOrEqual(1);
}

/** Keeps matching requests waiting. Gives a way to let them through. */
export function hold(host: Host, pattern: RegExp) {
  const { opened, open } = gate();
  host.fail(pattern, faults.until(opened));
  return open;
}

export const scripts = /\/assets\/.*\.js$/;

/** Opens a page whose scripts are held, and waits until all of its HTML has been read. */
export async function openUnfinished(page: Page, address: string) {
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
}

/** Gives a list that grows with each document that the tab asks for. */
export function documentLoads(page: Page) {
  const loads: string[] = [];
  page.on('request', (request) => request.isNavigationRequest() && loads.push(request.url()));
  return loads;
}

/** Needs `page.clock.install()` before the page was opened. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Keeps a brief state on screen, however busy the machine is. Gives a way to let its timer fire. */
export async function holdNextTimer(page: Page, delay: number) {
  const timer = await page.evaluateHandle((heldDelay) => {
    const schedule = setTimeout;
    const set = new Promise<() => void>((resolve) => {
      Object.assign(window, {
        setTimeout(run: () => void, asked: number, ...rest: unknown[]) {
          if (asked !== heldDelay) return schedule(run, asked, ...rest);
          Object.assign(window, { setTimeout: schedule });
          return resolve(run);
        },
      });
    });
    return { set };
  }, delay);
  return () => timer.evaluate(async ({ set }) => (await set)());
}

/** Timers of these delays never fire in the documents that the tab opens from now on. */
export const suspendTimers = (page: Page, delays: number[]) =>
  page.addInitScript((suspended) => {
    const schedule = setTimeout;
    Object.assign(window, {
      setTimeout: (run: () => void, delay: number, ...rest: unknown[]) =>
        suspended.includes(delay) ? 0 : schedule(run, delay, ...rest),
    });
  }, delays);

/** The words that run over two lines, though they are no wider than `room`. */
export const brokenWords = (part: Locator, room = Infinity) =>
  part.evaluate(
    (root, most) =>
      [root, ...root.querySelectorAll(':not(pre, code, pre *)')]
        .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
        .flatMap((node) =>
          [...node.data.matchAll(/\p{L}+/gu)].filter(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const pieces = [...range.getClientRects()];
            return pieces.length > 1 && pieces.reduce((sum, { width }) => sum + width, 0) <= most;
          }),
        )
        .map(String),
    room,
  );

/** Links within a sentence are exempt, and a card's link is as large as its card. */
export const smallTargets = (page: Page) =>
  page.locator(':is(a, button, summary, input, textarea):visible').evaluateAll((controls) =>
    controls
      .filter((control) => getComputedStyle(control).display !== 'inline')
      .filter((control) => !control.closest('[aria-hidden=true]'))
      .map((control) => ({ control, box: control.getBoundingClientRect() }))
      .filter(({ box }) => Math.min(box.width, box.height) < 43.5)
      .map(
        ({ control, box }) =>
          `${control.ariaLabel ?? control.textContent}: ${box.width} × ${box.height}`,
      ),
  );

/** The start of each text that reaches past the side of the screen, other than in a scroller. */
export const textOffScreen = (page: Page) =>
  page.locator(':is(main, footer, dialog[open]) :not(:has(*))').evaluateAll((leaves) =>
    leaves
      .filter((leaf) => !leaf.closest('[tabindex="0"], pre, table, svg'))
      .filter((leaf) => leaf.getBoundingClientRect().right > innerWidth + 1)
      .map((leaf) => leaf.outerHTML.slice(0, 80)),
  );

/** On a phone. The larger default font stays for the rest of the test. */
export async function expectToFitLargeType(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await laidOut(page);
  expect.soft(await textOffScreen(page)).toEqual([]);
  expect.soft(await brokenWords(title(page))).toEqual([]);
  expect.soft(await page.evaluate(() => document.body.scrollWidth)).toBe(phone.width);
}
