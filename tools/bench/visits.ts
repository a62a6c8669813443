// What the benchmark's visitor does. Each visit gives milliseconds.
import type { BrowserContext, Page } from '@playwright/test';
import { newTab } from './phone.ts';
import type { Link } from './slow-link.ts';

// Within `evaluate`, `probe` is the global that probe.ts sets up in the page.

/** Long enough for a late font or picture to be painted. */
const settleTime = 600;

const hydrated = (tab: Page): Promise<unknown> =>
  tab.waitForFunction(() => 'hydrated' in document.documentElement.dataset);

/** The browser reports only tasks longer than this, and only their excess counts as blocking. */
const longTask = 50;

export async function loadTimes(
  phone: BrowserContext,
  url: string,
): Promise<Record<'paint' | 'blocking' | 'task', number>> {
  const tab = await newTab(phone);
  await tab.goto(url);
  // The app lays out the rest of the page, and fetches what can wait, after the load event.
  await tab.waitForTimeout(settleTime * 2);
  const { paint, tasks } = await tab.evaluate(() => ({
    paint: probe.largestPaint,
    tasks: probe.longTasks.map(({ duration }) => duration),
  }));
  await tab.close();
  if (!paint) throw new Error(`${url} painted nothing`);
  const blocking = tasks.reduce((sum, duration) => sum + duration - longTask, 0);
  return { paint, blocking, task: Math.max(0, ...tasks) };
}

export async function firstTap(phone: BrowserContext, url: string): Promise<number> {
  const tab = await newTab(phone);
  await tab.goto(url, { waitUntil: 'commit' });
  return tab.evaluate(() => probe.openContact());
}

/** Caches the site, then stalls the link: whatever shows afterwards needed no request. */
export async function cacheSite(phone: BrowserContext, link: Link, landing: string): Promise<void> {
  link.condition = 'fast';
  const tab = await phone.newPage();
  await tab.goto(link.url + landing);
  await tab.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await tab.waitForTimeout(settleTime);
  await tab.close();
  link.condition = 'stalled';
}

/** Opens the first path, then follows a link to each of the others in turn. */
export async function routeChanges(
  phone: BrowserContext,
  link: Link,
  [start, ...rest]: string[],
): Promise<number[]> {
  const tab = await newTab(phone);
  await tab.goto(link.url + start);
  await hydrated(tab);
  const times: number[] = [];
  for (const path of rest) {
    await tab.waitForTimeout(settleTime * 2);
    times.push(await tab.evaluate((address) => probe.follow(address), path));
  }
  return times;
}

/** The longest task while `act` runs. Zero if none passed 50 ms: the browser reports only those. */
async function longestTask(tab: Page, act: () => Promise<unknown>): Promise<number> {
  const since = await tab.evaluate(() => performance.now());
  await act();
  await tab.waitForTimeout(settleTime);
  return tab.evaluate((start) => {
    const tasks = probe.longTasks.filter(({ startTime }) => startTime >= start);
    return Math.max(0, ...tasks.map(({ duration }) => duration));
  }, since);
}

/** Taps by position: Playwright's own checks on an element would add long tasks of their own. */
async function tapTask(tab: Page, dialogId: string): Promise<number> {
  const { x, y } = await tab.evaluate((id) => {
    const button = document.querySelector(`[command=show-modal][commandfor=${id}]`);
    button?.scrollIntoView({ block: 'center' });
    return button?.getBoundingClientRect().toJSON() as DOMRect;
  }, dialogId);
  await tab.waitForTimeout(settleTime);
  const task = await longestTask(tab, () => tab.touchscreen.tap(x + 10, y + 10));
  await tab.locator(`#${dialogId}[open]`).waitFor();
  return task;
}

/** What the browser alone takes to open a dialog, when given the floor. */
export async function dialogTask(phone: BrowserContext, url: string): Promise<number> {
  const tab = await newTab(phone);
  await tab.goto(url);
  return tapTask(tab, 'contact');
}

const visitor = {
  firstName: 'Test',
  lastName: 'Visitor',
  companyName: 'Example AG',
  email: 'visitor@example.com',
};

type Times = Record<string, number>;

/** Presses Enter, and times the wait for `outcome`. */
async function submit(tab: Page, name: string, outcome: () => Promise<unknown>): Promise<Times> {
  let time = NaN;
  const task = await longestTask(tab, async () => {
    const start = performance.now();
    await Promise.all([outcome(), tab.keyboard.press('Enter')]);
    time = performance.now() - start;
  });
  return { [name]: time, [`${name}, longest task`]: task };
}

async function saveReport(tab: Page, name: string): Promise<Times> {
  for (const [field, value] of Object.entries(visitor))
    await tab.locator(`#report-${field}`).fill(value);
  await engineLoaded(tab);
  return submit(tab, name, async () => (await tab.waitForEvent('download')).path());
}

const results = (tab: Page): Promise<void> => tab.evaluate(() => probe.appears('#personal-report'));

export async function reportTimes(phone: BrowserContext, dashboard: string): Promise<Times> {
  const tab = await newTab(phone);
  await tab.goto(dashboard);
  await hydrated(tab);
  await tab.locator('#website').fill('example.com');
  await tab.waitForTimeout(settleTime);
  return {
    ...(await submit(tab, 'Address to results', () => results(tab))),
    'Opening the form, longest task': await tapTask(tab, 'personal-report'),
    ...(await saveReport(tab, 'Form to saved PDF')),
  };
}

/** The answers that give the longest report. */
const worstAnswers = '#answers=1.ccccccNNNNNN';

export async function selfReportTimes(phone: BrowserContext, dashboard: string): Promise<Times> {
  const tab = await newTab(phone);
  await tab.goto(dashboard + worstAnswers);
  await results(tab);
  await tab.evaluate(() =>
    document.querySelector<HTMLDialogElement>('#personal-report')?.showModal(),
  );
  return saveReport(tab, 'Form to the longest self-assessment’s PDF');
}

async function engineLoaded(tab: Page): Promise<void> {
  const hasAll = (): boolean =>
    performance.getEntriesByType('resource').filter(({ name }) => /jspdf|\.ttf$/.test(name))
      .length >= 3;
  while (!(await tab.workers()[0]?.evaluate(hasAll))) await tab.waitForTimeout(100);
  await tab.waitForTimeout(settleTime * 2);
}
