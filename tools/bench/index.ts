import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { articlePath, paths } from '#domain/paths.ts';
import { startServer } from '#server/node/server.ts';
import { readBuildSettings } from '#tools/build/settings.ts';
import { loadSite } from '#tools/build/site.ts';
import { buildFloor, buildSite } from './builds.ts';
import { lighthouseScores } from './lighthouse.ts';
import { browserOptions, cpuSlowdown, onNewPhone } from './phone.ts';
import { kilobitsPerSecond, openLink, roundTrip, type Link } from './slow-link.ts';
import { median, summary } from './statistics.ts';
import {
  cacheSite,
  dialogTask,
  firstTap,
  largestPaint,
  reportTimes,
  routeChanges,
} from './visits.ts';

const samples = new Map<string, number[]>();
const record = (name: string, value: number): void =>
  void samples.set(name, [...timesOf(name), value]);
const timesOf = (name: string): number[] => samples.get(name) ?? [];
const ratio = (first: string, second: string): string =>
  (median(timesOf(first)) / median(timesOf(second))).toFixed(2);

async function longestArticle(siteDir: string): Promise<string> {
  const { index: listed } = await loadSite(readBuildSettings({}));
  const articles = await Promise.all(
    listed.map(async ({ slug }) => {
      const path = articlePath(slug);
      return { path, size: (await readFile(join(siteDir, `${path}.html`))).length };
    }),
  );
  return articles.reduce((longest, next) => (next.size > longest.size ? next : longest)).path;
}

type Pages = Record<'Home' | 'Article' | 'Dashboard', string>;

async function coldVisits(browser: Browser, pages: Pages, links: [string, Link][]): Promise<void> {
  for (const [page, path] of Object.entries(pages)) {
    for (const [build, { url }] of links) {
      record(
        `${page} paint ${build}`,
        await onNewPhone(browser, (phone) => largestPaint(phone, url + path)),
      );
      record(
        `${page} tap ${build}`,
        await onNewPhone(browser, (phone) => firstTap(phone, url + path)),
      );
    }
  }
}

async function cachedVisits(
  browser: Browser,
  pages: Pages,
  [build, link]: [string, Link],
): Promise<void> {
  await onNewPhone(browser, async (phone) => {
    await cacheSite(phone, link, pages.Article);
    for (const [page, path] of Object.entries(pages)) {
      record(`${page} revisit ${build}`, await largestPaint(phone, link.url + path));
    }
    if (build === 'floor') return;
    const tour = [paths.insights, pages.Article, pages.Dashboard, pages.Home];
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
  console.log('Once cached, with the link stalled');
  table((page) => ({
    Revisit: summary(timesOf(`${page} revisit site`)),
    'Floor’s revisit': summary(timesOf(`${page} revisit floor`)),
    'Times sooner': ratio(`${page} paint site`, `${page} revisit site`),
    'Route change': summary(timesOf(`${page} route`)),
  }));
  console.log('The report, on a first visit');
  const steps = [...samples].filter(
    ([name]) => !Object.keys(pages).some((page) => name.startsWith(page)),
  );
  console.table(Object.fromEntries(steps.map(([name, times]) => [name, summary(times)])));
}

const lighthouseRuns = 5;

async function printLighthouse(pages: Pages, siteUrl: string): Promise<void> {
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

const runs = Number(
  parseArgs({ options: { runs: { type: 'string', default: '15' } } }).values.runs,
);
const scratch = await mkdtemp(join(tmpdir(), 'bench-'));
const [siteDir, floorDir] = [join(scratch, 'site'), join(scratch, 'floor')];
buildSite(siteDir);
await buildFloor(siteDir, floorDir);

const siteServer = await startServer({
  root: siteDir,
  port: 0,
  dataDir: join(scratch, 'site-inbox'),
});
const floorServer = await startServer({
  root: floorDir,
  port: 0,
  dataDir: join(scratch, 'floor-inbox'),
});
const site = await openLink(siteServer.url);
const floor = await openLink(floorServer.url);
const browser = await chromium.launch(browserOptions);
const pages = { Home: paths.home, Article: await longestArticle(siteDir), Dashboard: paths.assess };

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
  for (const link of links) await cachedVisits(browser, pages, link);
  const report = await onNewPhone(browser, (phone) => reportTimes(phone, site));
  for (const [name, time] of Object.entries(report)) record(name, time);
  record(
    'Opening a dialog in the floor, longest task',
    await onNewPhone(browser, (phone) => dialogTask(phone, floor)),
  );
  console.error(`Run ${run} of ${runs} done`);
}
await browser.close();
printTimes(pages);

await printLighthouse(pages, siteServer.url);

for (const open of [site, floor, siteServer, floorServer]) await open.close();
await rm(scratch, { recursive: true });
