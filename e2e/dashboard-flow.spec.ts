import type { Page } from '@playwright/test';
import { checkDone, startCheck } from './support/dashboard.ts';
import { engineFiles, holdWorker, timesRequested, withoutPdf } from './support/engine.ts';
import { addressField, dashboardPath, resultsHeading } from './support/results.ts';
import { stopClock } from './support/screen.ts';
import { desktop, expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: phone });
test.beforeEach(({ host }) => void withoutPdf(host));

const stages = [
  {
    viewport: phone,
    turn: 1200,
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
    viewport: desktop,
    turn: 1500,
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

/** Gives a list that grows with what a screen reader would announce. */
const listen = (page: Page) =>
  page.getByRole('main').evaluateHandle((main) => {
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

test('each stage turns its captions on time, and is announced once without them', async ({
  page,
  visit,
  host,
}) => {
  await page.clock.install();
  const worker = holdWorker(page, host);
  await visit(dashboardPath);
  const steps = page.getByRole('list', { name: 'Assessment steps' });
  await expect(steps.getByRole('listitem')).toContainText([
    'Enter URL',
    'Analysis',
    'Safety Scoping',
    'Results',
  ]);
  const heard = await listen(page);
  await stopClock(page);
  await startCheck(page);

  for (const [index, stage] of stages.entries()) {
    const { viewport, turn, step, title, text, percent, captions, toast } = stage;
    await test.step(`${step}, every ${turn} ms at ${viewport.width} px`, async () => {
      await page.setViewportSize(viewport);
      const heading = page.getByRole('heading', { name: title });
      await expect(heading).toBeVisible();
      await expect(page.getByText(text)).toBeVisible();
      await expect(page.getByText('This usually takes 30-60 seconds')).toBeVisible();
      await expect(page.getByRole('progressbar')).toHaveAttribute('value', percent);
      await expect(steps.locator('[aria-current=step]')).toContainText(step);
      await expect(steps.getByText('done')).toHaveCount(index + 1);
      for (const caption of [...captions, ...captions.slice(0, 1)]) {
        const shown = page.getByText(caption).filter({ visible: true });
        await page.clock.runFor(turn - 1);
        await expect(shown).toBeVisible();
        await page.clock.runFor(1);
        await expect(shown).toBeHidden();
      }
      await expect(heading).toBeFocused();
      expect(await worker.answer()).toBe(1500);
      await expect(page.getByText(toast)).toBeVisible();
    });
  }

  await page.clock.resume();
  await expect(resultsHeading(page)).toBeFocused();
  await expect(steps.locator('[aria-current=step]')).toContainText('Results');
  await page.setViewportSize(phone);
  await expect(page.getByText('Assessment Complete!')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '100');
  expect(await heard.jsonValue()).toEqual([
    'Step 2 of 4: Analysis',
    'Step 3 of 4: Safety Scoping',
    'Step 4 of 4: Results',
  ]);
});

test('the check works in the background', async ({ page, visit, host }) => {
  const worker = holdWorker(page, host);
  await visit(dashboardPath);

  await test.step('the worker starts with the typing', async () => {
    await page.waitForLoadState('networkidle');
    expect(timesRequested(host, engineFiles.any)).toBe(0);
    await addressField(page).fill('e');
    await expect.poll(() => timesRequested(host, engineFiles.worker)).toBe(1);
    expect(timesRequested(host, engineFiles.library)).toBe(0);
  });

  await test.step('the PDF library is fetched during the analysis', async () => {
    await startCheck(page);
    await expect.poll(() => timesRequested(host, engineFiles.library)).toBe(1);
    await expect(page.getByRole('heading', { name: 'Analyzing Website...' })).toBeFocused();
  });

  await test.step('results do not pull back a visitor who has gone on to the footer', async () => {
    await worker.answer();
    const link = page.getByRole('contentinfo').getByRole('link').first();
    await link.focus();
    await worker.answer();
    await checkDone(page);
    await expect(link).toBeFocused();
  });
});
