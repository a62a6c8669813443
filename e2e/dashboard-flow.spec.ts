import type { Page } from '@playwright/test';
import { runCheck, startCheck } from './support/dashboard.ts';
import { engineFiles, holdWorker, stopClock, timesRequested } from './support/engine.ts';
import {
  addressField,
  dashboardPath,
  getReport,
  overview,
  plan,
  resultsHeading,
} from './support/results.ts';
import { desktop, expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', reducedMotion: 'no-preference' });

const stages = [
  {
    step: 'Analysis',
    title: 'Analyzing Website...',
    text: 'Our AI is analyzing your website structure, AI services, and business model.',
    percent: '60',
    captions: [
      'Scanning website structure...',
      'Detecting AI integrations...',
      'Analyzing content patterns...',
      'Processing business model...',
    ],
    toast: 'Website analysis completed!',
  },
  {
    step: 'Safety Scoping',
    title: 'Performing Safety Scoping...',
    text: 'Assessing AI safety risks across brand alignment, data handling, and response accuracy.',
    percent: '90',
    captions: [
      'Evaluating brand risks...',
      'Checking data extraction risks...',
      'Analyzing response accuracy...',
      'Generating safety report...',
    ],
    toast: 'AI safety scoping completed!',
  },
];

const steps = (page: Page) => page.getByRole('list', { name: 'Assessment steps' });
const shown = (page: Page, text: string) => page.getByText(text).filter({ visible: true });

for (const { viewport, turn } of [
  { viewport: phone, turn: 1200 },
  { viewport: desktop, turn: 1500 },
]) {
  test(`at ${viewport.width} px each stage turns its captions every ${turn} ms`, async ({
    page,
    visit,
    host,
  }) => {
    await page.setViewportSize(viewport);
    await page.clock.install();
    const worker = holdWorker(page, host);
    await visit(dashboardPath);
    await expect(steps(page).getByRole('listitem')).toContainText([
      'Enter URL',
      'Analysis',
      'Safety Scoping',
      'Results',
    ]);
    await stopClock(page);
    await startCheck(page);

    for (const [index, { step, title, text, percent, captions, toast }] of stages.entries()) {
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      await expect(page.getByText(text)).toBeVisible();
      await expect(page.getByText('This usually takes 30-60 seconds')).toBeVisible();
      await expect(page.getByRole('progressbar')).toHaveAttribute('value', percent);
      await expect(steps(page).locator('[aria-current=step]')).toContainText(step);
      await expect(steps(page).getByText('done')).toHaveCount(index + 1);
      for (const caption of [...captions, ...captions.slice(0, 1)]) {
        await page.clock.runFor(turn - 1);
        await expect(shown(page, caption)).toBeVisible();
        await page.clock.runFor(1);
        await expect(shown(page, caption)).toBeHidden();
      }
      expect(await worker.answer()).toBe(1500);
      await expect(page.getByText(toast)).toBeVisible();
    }

    await expect(steps(page).locator('[aria-current=step]')).toContainText('Results');
    if (viewport !== phone) return;
    await expect(page.getByText('Assessment Complete!')).toBeVisible();
    await expect(page.getByRole('progressbar')).toHaveAttribute('value', '100');
  });
}

test('the results show every part, and say that they are a sample', async ({ page, visit }) => {
  await visit(dashboardPath);
  await runCheck(page);
  await expect(overview(page)).toContainText('4 risks identified across 4 key dimensions');
  await expect(overview(page)).toContainText('Worst risk8/10High Data Extraction Risk');
  const cards = page.getByRole('article');
  await expect(cards).toContainText([
    '6/10MediumBrand Alignment Risk',
    '3/10LowProduct Description Risk',
    '8/10HighData Extraction Risk',
    '5/10MediumInappropriate Responses Risk',
  ]);
  for (const card of await cards.all()) {
    await expect(card.getByRole('heading', { name: 'Risk Examples:' })).toBeVisible();
    await expect(card.getByRole('listitem')).toHaveCount(2);
  }
  await expect(plan(page).getByRole('listitem')).toHaveCount(4);
  await expect(page.getByRole('term')).toHaveText([
    'Company',
    'Industry',
    'Business Model',
    'Has Chatbot',
    'AI Integration Level',
  ]);
  await expect(page.getByRole('definition')).toContainText(['example.com', 'Yes']);
  for (const text of [
    'Sample result: your site was not contacted',
    'Website Analysis Summary',
    'Ready to Download Your Report?',
    'Professional AI safety assessment • PDF format • Direct download',
  ]) {
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  }
});

test('a screen reader hears each step once, and no caption', async ({ page, visit, host }) => {
  await page.clock.install();
  const worker = holdWorker(page, host);
  await visit(dashboardPath);
  const heard = await page.getByRole('main').evaluateHandle((main) => {
    const texts: string[] = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        const region = element?.closest('output, [aria-live], [role=status], [role=alert]');
        if (region) texts.push(region.textContent ?? '');
      }
    }).observe(main, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await startCheck(page);
  for (const { title } of stages) {
    await expect(page.getByRole('heading', { name: title })).toBeFocused();
    await page.clock.runFor(3000);
    await worker.answer();
  }
  await expect(resultsHeading(page)).toBeFocused();
  expect(await heard.jsonValue()).toEqual([
    'Step 2 of 4: Analysis',
    'Step 3 of 4: Safety Scoping',
    'Step 4 of 4: Results',
  ]);

  await page.getByRole('button', { name: 'Check another address' }).click();
  await expect(addressField(page)).toBeFocused();
});

test('results do not pull back a visitor who has gone on to the footer', async ({
  page,
  visit,
  host,
}) => {
  const worker = holdWorker(page, host);
  await visit(dashboardPath);
  await startCheck(page);
  await worker.answer();
  const link = page.getByRole('contentinfo').getByRole('link').first();
  await link.focus();
  await worker.answer();
  await expect(page.getByText('AI safety scoping completed!')).toBeVisible();
  await expect(link).toBeFocused();
});

test('the worker starts with the typing, and fetches the PDF library during the analysis', async ({
  page,
  visit,
  host,
}) => {
  const worker = holdWorker(page, host);
  await visit(dashboardPath);
  await page.waitForLoadState('networkidle');
  expect(timesRequested(host, engineFiles.any)).toBe(0);
  await addressField(page).fill('e');
  await expect.poll(() => timesRequested(host, engineFiles.worker)).toBe(1);
  expect(timesRequested(host, engineFiles.library)).toBe(0);

  await startCheck(page);
  await expect.poll(() => timesRequested(host, engineFiles.library)).toBe(1);
  await expect(page.getByRole('heading', { name: 'Analyzing Website...' })).toBeVisible();
  await worker.answer();
  await worker.answer();
  await getReport(page);

  const loaded = () =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(' ');
  expect(page.workers()).toHaveLength(1);
  expect(await page.workers()[0]?.evaluate(loaded)).toMatch(engineFiles.library);
  expect(await page.evaluate(loaded)).not.toMatch(engineFiles.library);
  expect(timesRequested(host, engineFiles.library)).toBe(1);
});
