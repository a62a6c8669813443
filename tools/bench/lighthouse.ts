import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { ensureExtras } from '#tools/scripts/packages.js';
import { browserOptions } from './phone.ts';

type Lighthouse = (
  url: string,
  flags: { port: number },
) => Promise<{ lhr: { categories: Record<string, { title: string; score: number | null }> } }>;

/** Lighthouse would count the browser's own start against the page. */
const browserStartTime = 2500;

/** Lighthouse's four mobile scores out of 100, by category. It simulates its own slow link. */
export async function lighthouseScores(url: string): Promise<Record<string, number>> {
  ensureExtras();
  const entry = pathToFileURL('tools/extras/node_modules/lighthouse/core/index.js').href;
  const lighthouse: Lighthouse = (await import(entry)).default;
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await launch({ ...browserOptions, args: [...browserOptions.args, ...asRoot] });
  try {
    await sleep(browserStartTime);
    const result = await lighthouse(url, { port: Number(new URL(browser.wsEndpoint()).port) });
    const categories = Object.values(result.lhr.categories);
    return Object.fromEntries(
      categories.map(({ title, score }) => [title, Math.round((score ?? 0) * 100)]),
    );
  } finally {
    await browser.close();
  }
}
