// The engine's files, and ways to change its pace from outside.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Worker } from '@playwright/test';
import { withoutPauses } from './dashboard.ts';
import { faults, type Host } from './host.ts';
import { expect } from './test.ts';

export const engineFiles = {
  any: /\/assets\/engine\//,
  worker: /\/assets\/engine\/worker-/,
  library: /\/assets\/engine\/jspdf/,
  font: /\/assets\/engine\/text-.*\.ttf/,
  scoring: /\/assets\/engine\/assess-/,
};

export const timesRequested = (host: Host, pattern: RegExp) =>
  host.requests.filter((request) => pattern.test(request)).length;

/** The PDF library never arrives. Every result prepares a report, which is most of its cost. */
export const withoutPdf = (host: Host) => host.fail(engineFiles.library, faults.hang());

/** Keeps the worker's script out of the browser's cache, so that a later fault is met. */
export function serveWorkerUncached(host: Host, preamble = '') {
  const folder = join(host.root, 'assets/engine');
  const name = readdirSync(folder).find((file) => /^worker-.*\.js$/.test(file)) ?? '';
  const script = preamble + readFileSync(join(folder, name), 'utf8');
  return host.fail(engineFiles.worker, faults.body('text/javascript', script));
}

/** Serves a worker that answers the sample's two stages at once. */
export const skipPauses = (host: Host) => serveWorkerUncached(host, withoutPauses);

interface HeldWorker {
  held: { run: () => void; delay: number }[];
}

/**
 * Playwright's clock does not reach a worker, so this serves one whose timers wait for the test.
 * `answer` lets the next one fire, and gives the delay that it had asked for.
 */
export function holdWorker(page: Page, host: Host) {
  const hold = 'self.held = []; self.setTimeout = (run, delay) => held.push({ run, delay });';
  const mend = serveWorkerUncached(host, hold);

  async function waiting() {
    // An earlier worker may end while it is asked.
    const count = () =>
      page
        .workers()
        .at(-1)
        ?.evaluate(() => (self as unknown as HeldWorker).held?.length)
        .catch(() => 0);
    await expect.poll(count).toBe(1);
    return page.workers().at(-1) as Worker;
  }

  async function answer() {
    return (await waiting()).evaluate(() => {
      const timer = (self as unknown as HeldWorker).held.shift();
      timer?.run();
      return timer?.delay;
    });
  }

  return { waiting, answer, mend };
}
