import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { documentPath } from '#publisher/site/pages.ts';
import { startServer } from '#server/node/server.ts';
import { buildSite } from './builds.ts';
import { buildFloor } from './floor.ts';
import { lighthouseScores } from './lighthouse.ts';
import { pagesToTime, prefixOf, type Pages } from './pages.ts';
import { browserOptions, cpuSlowdown, onNewPhone } from './phone.ts';
import { kilobitsPerSecond, openLink, roundTrip, type Link } from './slow-link.ts';
import { median, summary } from './statistics.ts';
import {
  cacheSite,
  dialogTask,
  firstTap,
  loadTimes,
  reportTimes,
  routeChanges,
  selfReportTimes,
} from './visits.ts';

const samples = new Map<string, number[]>();
const record = (name: string, value: number): void =>
  void samples.set(name, [...timesOf(name), value]);
const timesOf = (name: string): number[] => samples.get(name) ?? [];
const ratio = (first: string, second: string): string =>
  (median(timesOf(first)) / median(timesOf(second))).toFixed(2);

async function coldVisits(browser: Browser, pages: Pages, links: [string, Link][]): Promise<void> {
  for (const [page, path] of Object.entries(pages)) {
    for (const [build, { url }] of links) {
      const load = await onNewPhone(browser, (phone) => loadTimes(phone, url + path));
      for (const [measure, time] of Object.entries(load))
        record(`${page} ${measure} ${build}`, time);
      record(
        `${page} tap ${build}`,
        await onNewPhone(browser, (phone) => firstTap(phone, url + path)),
      );
    }
  }
}

async function cachedVisits(browser: Browser, pages: Pages, link: Link): Promise<void> {
  await onNewPhone(browser, async (phone) => {
    await cacheSite(phone, link, pages.Article);
    for (const [page, path] of Object.entries(pages)) {
      record(`${page} revisit`, (await loadTimes(phone, link.url + path)).paint);
    }
    const tour = [pages.Home + paths.insights.slice(1), pages.Article, pages.Dashboard, pages.Home];
    const [article = NaN, dashboard = NaN, home = NaN] = await routeChanges(phone, link, tour);
    record('Article route', article);
    record('Dashboard route', dashboard);
    record('Home route', home);
  });
  link.condition = 'slow';
}

function printTimes(pages: Pages): void {
  const table = (row: (page: string) => object): void =>
    console.table(Object.fromEntries(Object.keys(pages).map((page) => [page, row(page)])));

  for (const [measure, title] of Object.entries({
    paint: 'Largest contentful paint',
    tap: 'Contact Us opens',
  })) {
    console.log(title);
    table((page) => {
      const [site, floor] = [`${page} ${measure} site`, `${page} ${measure} floor`];
      return {
        Site: summary(timesOf(site)),
        Floor: summary(timesOf(floor)),
        Ratio: ratio(site, floor),
      };
    });
  }
  console.log('The main thread while the page loads');
  table((page) => ({
    'Blocking time': summary(timesOf(`${page} blocking site`)),
    'Longest task': summary(timesOf(`${page} task site`)),
    'Floor’s blocking time': summary(timesOf(`${page} blocking floor`)),
    'Floor’s longest task': summary(timesOf(`${page} task floor`)),
  }));
  console.log('Once cached, with the link stalled');
  table((page) => ({
    Revisit: summary(timesOf(`${page} revisit`)),
    'Times sooner': ratio(`${page} paint site`, `${page} revisit`),
    'Route change': summary(timesOf(`${page} route`)),
  }));
  console.log('The report, on a first visit');
  const steps = [...samples].filter(
    ([name]) => !Object.keys(pages).some((page) => name.startsWith(page)),
  );
  console.table(Object.fromEntries(steps.map(([name, times]) => [name, summary(times)])));
}

async function printLighthouse(pages: Pages, siteUrl: string, runs: number): Promise<void> {
  const lighthouseRuns = Math.min(runs, 5);
  const rows: Record<string, Record<string, string>> = {};
  for (let run = 1; run <= lighthouseRuns; run++) {
    for (const [page, path] of Object.entries(pages)) {
      for (const [category, score] of Object.entries(await lighthouseScores(siteUrl + path))) {
        record(`${page} ${category}`, score);
        (rows[page] ??= {})[category] = summary(timesOf(`${page} ${category}`));
      }
    }
  }
  console.log(`Lighthouse mobile scores, of ${lighthouseRuns} runs`);
  console.table(rows);
}

const { values: options } = parseArgs({
  options: { runs: { type: 'string', default: '15' }, language: { type: 'string' } },
});
const runs = Number(options.runs);
const scratch = await mkdtemp(join(tmpdir(), 'bench-'));
const [siteDir, floorDir] = [join(scratch, 'site'), join(scratch, 'floor')];
buildSite(siteDir);
const pages = pagesToTime(siteDir, prefixOf(siteDir, options.language));
await buildFloor(siteDir, floorDir, Object.values(pages).map(documentPath));

const siteServer = await startServer({ root: siteDir, port: 0, dataDir: `${siteDir}-inbox` });
const floorServer = await startServer({ root: floorDir, port: 0, dataDir: `${floorDir}-inbox` });
const site = await openLink(siteServer.url);
const floor = await openLink(floorServer.url);
const browser = await chromium.launch(browserOptions);

console.log(
  `${roundTrip} ms round trip, ${kilobitsPerSecond} kbit/s, ${cpuSlowdown}× CPU slowdown`,
);
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}`);
console.log(
  `Milliseconds: median (least–greatest) of ${runs} runs. The article is ${pages.Article}`,
);

for (let run = 1; run <= runs; run++) {
  const links = Object.entries({ site, floor });
  // Each goes first in turn, so that drift in the machine favours neither.
  await coldVisits(browser, pages, run % 2 ? links : links.toReversed());
  await cachedVisits(browser, pages, site);
  for (const visit of [reportTimes, selfReportTimes]) {
    const report = await onNewPhone(browser, (phone) => visit(phone, site.url + pages.Dashboard));
    for (const [name, time] of Object.entries(report)) record(name, time);
  }
  record(
    'Opening a dialog in the floor, longest task',
    await onNewPhone(browser, (phone) => dialogTask(phone, floor.url + pages.Home)),
  );
  console.error(`Run ${run} of ${runs} done`);
}
await browser.close();
printTimes(pages);

await printLighthouse(pages, siteServer.url, runs);

for (const open of [site, floor, siteServer, floorServer]) await open.close();
await rm(scratch, { recursive: true });
