// Times a search of 500 posts, from the keystroke to the frame that shows its answer.
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { startServer } from '#server/node/server.ts';
import { sentSize } from '#tools/budgets/measure.ts';
import { buildSite } from './builds.ts';
import { extraPosts } from './many-posts.ts';
import { browserOptions, cpuSlowdown, newTab, onNewPhone } from './phone.ts';
import { summary } from './statistics.ts';

const runs = Number(process.env.RUNS ?? 7);
const queries = [
  'pr',
  'the',
  'con',
  'audit',
  'prompt injection',
  'indepnedent',
  'the risk of an agnet',
  'zebra',
];

const scratch = resolve('.cache/bench-search');
const [outDir, contentDir] = [join(scratch, 'site'), join(scratch, 'content')];

/** Copies share their words, so each gets some of its own, for the vocabulary of a real archive. */
function withOwnWords(post: string, index: number): string {
  const body = post.indexOf('\n---', 1);
  let count = index;
  const respell = (word: string): string => (count++ % 4 === 0 ? word + index.toString(36) : word);
  return post.slice(0, body) + post.slice(body).replace(/(?<= )[a-z]{6,}(?= )/g, respell);
}

fs.rmSync(contentDir, { recursive: true, force: true });
fs.cpSync('src/content', contentDir, { recursive: true, preserveTimestamps: true });
for (const [index, [path, post]] of Object.entries(extraPosts(500)).entries())
  fs.writeFileSync(join(contentDir, path), withOwnWords(post, index));
buildSite(outDir, contentDir);

/** In milliseconds. */
const timeSearch = (tab: Page, query: string): Promise<number> =>
  tab.evaluate(async (typed) => {
    const field = document.querySelector('[type=search]') as HTMLInputElement;
    const start = performance.now();
    field.value = typed;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    while (!document.querySelector('#posts output')?.textContent?.includes(`“${typed}”`))
      await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, query);

/** In the worker, notes when a call arrives, and when its answer has been posted. */
const workerProbe = `{
  const post = postMessage.bind(self);
  addEventListener('message', ({ timeStamp }) => (self.arrived = timeStamp));
  self.postMessage = (...answer) => {
    post(...answer);
    self.answered = performance.now();
  };
}`;

const server = await startServer({
  root: outDir,
  dataDir: join(scratch, 'data'),
  host: '127.0.0.1',
  port: 0,
});
const browser = await chromium.launch(browserOptions);
try {
  await onNewPhone(browser, async (phone) => {
    const tab = await newTab(phone);
    await tab.goto(server.url + paths.insights);
    await tab.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 0 });
    const loading = await timeSearch(tab, 'first');
    console.log(
      `Loading and indexing took ${Math.round(loading)} ms, with the worker at full speed.`,
    );

    const [worker] = tab.workers();
    if (!worker) throw new Error('The search has started no worker.');
    await worker.evaluate(workerProbe);
    const times: Record<string, number[]> = {};
    for (let run = 0; run < runs; run++) {
      for (const query of queries) {
        await tab.waitForTimeout(400);
        const total = await timeSearch(tab, query);
        const inWorker = await worker.evaluate<number>('answered - arrived');
        // DevTools slows only the page, so the worker's time is multiplied here.
        (times[query] ??= []).push(total + inWorker * (cpuSlowdown - 1));
      }
    }
    console.table(Object.entries(times).map(([query, all]) => ({ query, ms: summary(all) })));
  });
} finally {
  await browser.close();
  await server.close();
}

const shards = fs
  .readdirSync(join(outDir, 'assets/search'))
  .filter((name) => /\.en-.*json$/.test(name))
  .map((name) => join(outDir, 'assets/search', name));
const total = (sizeOf: (file: string) => number): number =>
  shards.reduce((sum, file) => sum + sizeOf(file), 0);
console.log(
  `The text is ${total((file) => fs.statSync(file).size)} bytes, and ${total(sentSize)} as sent.`,
);
