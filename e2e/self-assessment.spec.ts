// Answering the questions, and keeping the answers.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { engineFiles, timesRequested, withoutPdf } from './support/engine.ts';
import { faults } from './support/host.ts';
import {
  answerQuestions,
  dashboardPath,
  expectScores,
  questionHeading,
  resultPath,
  resultsHeading,
  selfOffer,
  startWithSaved,
} from './support/results.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: phone });
test.beforeEach(({ host }) => void withoutPdf(host));

const questionsPath = `${dashboardPath}#questions`;
const notice =
  'Based only on your answers. Nothing was scanned or tested. The weights are a rule of thumb, not calibrated against incidents. This is not an audit or legal advice.';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const chosen = (page: Page) => page.getByRole('radio', { checked: true });
const savedChoice = (page: Page) =>
  page.getByRole('heading', { name: 'Your earlier answers are still here' });

test('the keyboard alone reaches a result, which is then offered beside a new start', async ({
  page,
  visit,
  host,
}) => {
  const address = host.url + resultPath('bbbbbbPPPPPP');
  await visit(dashboardPath);
  await selfOffer(page).press('Enter');
  await expect(page.getByText(notice)).toBeVisible();
  for (let id = 1; id <= 12; id++) {
    const heading = questionHeading(page, id).and(page.locator(':focus'));
    await expect(heading).toBeInViewport();
    await expect(heading).toHaveAccessibleDescription(`Question ${id} of 12`);
    for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  }
  await expect(resultsHeading(page)).toBeFocused();
  await expect(resultsHeading(page)).toBeInViewport();
  await expect(page).toHaveURL(address);
  await expect(page.getByText(notice)).toBeVisible();
  await expect(page.getByLabel('Link to this result')).toHaveValue(address);
  await page.goBack();
  await expect(questionHeading(page, 12)).toBeVisible();

  await page.getByRole('link', { name: 'Back to the sample check' }).click();
  await expect(page.getByRole('heading', { name: 'Enter your website URL' })).toBeFocused();
  await selfOffer(page).press('Enter');
  await expect(savedChoice(page)).toBeFocused();
  // The page scrolls to its anchor 100 ms after a link, which could spoil a click.
  await page.getByRole('link', { name: 'See my last result' }).press('Enter');
  await expect(page.getByLabel('Link to this result')).toHaveValue(address);
  await page.goBack();
  await button(page, 'Assess another system').click();
  await expect(questionHeading(page, 1)).toBeFocused();
  await expect(chosen(page)).toHaveCount(0);
  expect(timesRequested(host, /^POST/)).toBe(0);
});

const savedAnswers = (page: Page) =>
  page.evaluate(() =>
    Object.values(JSON.parse(localStorage.getItem('answers.v2:/') ?? '').draft.risk).join(''),
  );

test('someone else’s result can be changed and left, and the saved answers survive', async ({
  page,
  visit,
}) => {
  await startWithSaved(page, {
    draft: { risk: { 1: 'a', 2: 'b' }, at: { risk: '3' } },
    results: [],
  });
  await visit(`${dashboardPath}#answers=1.ccaaaaN—NNN.?utm_source=news`);
  await page.getByText('Your answers', { exact: true }).click();
  await button(page, 'Change answer 3').click();
  await expect(questionHeading(page, 3)).toBeFocused();
  await expect(button(page, 'Skip to my result')).toBeVisible();
  await answerQuestions(page, '--c');
  await expect(questionHeading(page, 4)).toBeFocused();
  await page.reload();
  await answerQuestions(page, '---aaaNN');
  await expect(questionHeading(page, 10)).toBeFocused();
  await button(page, 'Skip to my result').press('Enter');
  await expect(page).toHaveURL(/#answers=1\.cccaaaNN-NNN$/);
  await expectScores(page, ['High 7', 'High 8', 'Critical 9', 'Medium 5'], '7.3');

  await button(page, 'Start again').click();
  await expect(savedChoice(page)).toBeFocused();
  await button(page, 'Continue where I left off').press('Enter');
  await expect(questionHeading(page, 3)).toBeFocused();
  expect(await savedAnswers(page)).toBe('ab');
});

test('an older tab adds to the answers of a newer one', async ({ page, context, visit }) => {
  await visit(questionsPath);
  await answerQuestions(page, 'cb');
  const newer = await context.newPage();
  await visit(questionsPath, newer);
  await answerQuestions(newer, '--bca');
  await expect.poll(() => savedAnswers(page)).toBe('cbbca');
  await expect(questionHeading(page, 3)).toBeVisible();
  await expect(chosen(page)).toHaveAccessibleName('Only what this user may see');
  await answerQuestions(page, '--c');
  expect(await savedAnswers(page)).toBe('cbcca');
});

test('answers survive Back, a reload, and a Start again that is tapped twice and undone', async ({
  page,
  visit,
}) => {
  await visit(questionsPath);
  await answerQuestions(page, 'cb');
  await button(page, 'Start again').click();
  await expect(questionHeading(page, 1)).toBeFocused();
  await expect(chosen(page)).toHaveCount(0);
  await button(page, 'Start again').click();
  await page.reload();
  await button(page, 'Bring them back').click();
  await expect(questionHeading(page, 3)).toBeFocused();
  await page.reload();
  await button(page, 'Back').click();
  await expect(chosen(page)).toHaveAccessibleName('Factual information');
});

test('with storage blocked the questions still give a result', async ({ page, visit }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await visit(questionsPath);
  await answerQuestions(page, 'ccaaaaN--NNN');
  await expect(page).toHaveURL(/#answers=1\.ccaaaaN--NNN$/);
  await expectScores(page, ['High 7', 'High 8', 'Low 2', 'Medium 5'], '5.5');
});

test('answers saved in version 1 of the format still open', async ({ page, visit }) => {
  const saved = JSON.parse(readFileSync('e2e/fixtures/saved-answers-v1.json', 'utf8'));
  await startWithSaved(page, saved, 'answers:/');
  await visit(questionsPath);
  await expect(questionHeading(page, 7)).toBeFocused();
  await expect(chosen(page)).toHaveAccessibleName('Partly');
  await button(page, 'Skip to my result').press('Enter');
  await expect(page).toHaveURL(/#answers=1\.abbccaPYNYuY$/);

  await test.step('and a change to their result is saved', async () => {
    await page.getByText('Your answers', { exact: true }).click();
    await button(page, 'Change answer 12').click();
    await answerQuestions(page, '-----------N');
    await expect(resultsHeading(page)).toBeVisible();
    expect(await savedAnswers(page)).toBe('abbccaPYNYuN');
  });
});

test('questions or a result that could not be loaded can be tried again', async ({
  page,
  visit,
  host,
}) => {
  const menders = {
    'The questions': host.fail(/\/SelfAssessment-/, faults.status(503)),
    'Your result': host.fail(engineFiles.scoring, faults.status(503)),
  };
  await visit(resultPath('ccaaaaN--NNN'));
  for (const [subject, mend] of Object.entries(menders)) {
    await expect(page.getByRole('alert')).toContainText(`${subject} could not be loaded`);
    mend();
    await button(page, 'Try again').press('Enter');
  }
  await expect(resultsHeading(page)).toBeFocused();
});
