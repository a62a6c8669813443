import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';
import { desktop, phone } from './test.ts';

const source = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

const standards = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Half-faded text would fail on contrast. Endless animations, such as the ticker, do not count. */
export const animationsFinished = (page: Page) =>
  page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) =>
          playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  );

/**
 * Holds the page as it stands to WCAG 2.2 AA and axe's best practices, or only to the named rules:
 * a change of theme, for one, can break nothing but contrast. The page's clock must be running.
 */
export async function expectAccessible(page: Page, rules = standards, exclude: string[] = []) {
  await animationsFinished(page);
  // The page's security policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${source};0`);
  const violations = await page.evaluate(
    async ([runOnly, skipped]) => {
      const results = await (window as unknown as { axe: typeof axe }).axe.run(
        { exclude: skipped },
        { runOnly, resultTypes: ['violations'], preload: false, selectors: false },
      );
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
      );
    },
    [rules, exclude],
  );
  expect(violations).toEqual([]);
}

/** The theme can change only contrast, and the width only what is shown, and how large. */
const rulesOfLooks = [
  'color-contrast',
  'link-in-text-block',
  'target-size',
  'scrollable-region-focusable',
  'button-name',
  'link-name',
];

export const sidewaysScroll = (page: Page) =>
  page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll('html, dialog[open], dialog[open] > *')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );

export const narrowest = { ...phone, width: 320 };

/** In light at the first width, then in dark at the last. Neither may scroll sideways. */
export async function expectAccessibleEverywhere(
  page: Page,
  { widths: [first, last] = [desktop, narrowest], hasNewShell = true } = {},
) {
  // The header and footer are the same in every state of a page.
  const exclude = hasNewShell ? [] : ['#root header', '#root footer'];
  for (const [colorScheme, size, rules] of [
    ['light', first, standards],
    ['dark', last, rulesOfLooks],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await expectAccessible(page, rules, exclude);
    expect(await sidewaysScroll(page)).toBe(0);
  }
}
