import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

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
export async function expectAccessible(page: Page, rules: string[] = standards) {
  await animationsFinished(page);
  // The page's security policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (runOnly) => {
    const results = await (window as unknown as { axe: typeof axe }).axe.run({
      runOnly,
      resultTypes: ['violations'],
      preload: false,
    });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
    );
  }, rules);
  expect(violations).toEqual([]);
}
