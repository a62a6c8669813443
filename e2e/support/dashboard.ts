import { readFile } from 'node:fs/promises';
import type { Page, Worker } from '@playwright/test';
import { mockAnswer } from '#domain/durations.ts';
import { paths } from '#domain/paths.ts';
import { fillLead, type visitor } from './test.ts';

export async function startCheck(page: Page, address = 'example.com') {
  await page.getByRole('textbox', { name: 'Website URL' }).fill(address);
  await page.getByRole('button', { name: /^Start / }).click();
}

export const checkDone = (page: Page) =>
  page.getByRole('button', { name: 'Check another address' }).waitFor();

export const withoutPauses = `{
  const schedule = setTimeout;
  self.setTimeout = (run, delay) => schedule(run, delay === ${mockAnswer} ? 0 : delay);
}`;

/** Skips the sample's pauses, which Playwright's clock cannot reach in a worker. */
export async function runCheck(page: Page, address?: string) {
  // A worker may be retired before it hears.
  const hurry = (worker: Worker) => worker.evaluate(withoutPauses).catch(() => {});
  page.on('worker', hurry);
  await Promise.all(page.workers().map(hurry));
  await startCheck(page, address);
  await checkDone(page);
  page.off('worker', hurry);
}

/** Opens the dashboard on a history entry that remembers a finished check. */
export async function openChecked(
  page: Page,
  visit: (path: string) => Promise<void>,
  url = 'https://example.com/',
) {
  await page.addInitScript((checked) => {
    if (!location.host) return;
    history.replaceState({ visit: 1 }, '');
    sessionStorage['visit.v1.1'] = JSON.stringify({ checked });
  }, url);
  await visit(paths.assess);
  await checkDone(page);
}

export async function fillReportForm(page: Page, changes?: Partial<typeof visitor>) {
  await page.getByRole('button', { name: 'Get My Report' }).click();
  const dialog = page.getByRole('dialog', { name: 'Get your personalized AI Safety Report' });
  await fillLead(dialog, changes);
  return dialog;
}

/** Submits the open report form, and gives the file that the browser saved. */
export async function downloadReport(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download my report' }).click();
  const download = await downloading;
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: new Uint8Array(await readFile(path)) };
}
