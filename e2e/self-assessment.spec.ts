// Answering the questions, and keeping the answers.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { runCheck } from './support/dashboard.ts';
import { engineFiles, timesRequested } from './support/engine.ts';
import { faults } from './support/host.ts';
import {
  answerQuestions,
  dashboardPath,
  expectScores,
  getReport,
  questionHeading,
  resultPath,
  resultsHeading,
  selfOffer,
} from './support/results.ts';
import { expect, hydrated, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const questionsPath = `${dashboardPath}#questions`;
const questionsCode = /\/SelfAssessment-/;
const notice =
  'Based only on your answers. Nothing was scanned or tested. The weights are a rule of thumb, not calibrated against incidents. This is not an audit or legal advice.';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const chosen = (page: Page) => page.getByRole('radio', { checked: true });

test('the questions give a result, and then a choice between it and another system', async ({
  page,
  visit,
  host,
}) => {
  const letters = 'ccaaaaN--NNN';
  const expectResult = () => expectScores(page, ['High 7', 'High 8', 'Low 2', 'Medium 5'], '5.5');
  await visit(questionsPath);
  await expect(page.getByText(notice)).toBeVisible();
  await answerQuestions(page, letters);
  await expectResult();
  await expect(page.getByText(notice)).toBeVisible();
  await expect(page.getByLabel('Link to this result')).toHaveValue(host.url + resultPath(letters));
  await page.goBack();
  await expect(questionHeading(page, 12)).toBeVisible();

  await page.getByRole('link', { name: 'Back to the sample check' }).click();
  await selfOffer(page).click();
  await page.getByRole('link', { name: 'See my last result' }).click();
  await expectResult();
  await page.goBack();
  await button(page, 'Assess another system').click();
  await expect(questionHeading(page, 1)).toBeFocused();
  await expect(chosen(page)).toHaveCount(0);
  expect(timesRequested(host, /^POST/)).toBe(0);
});

test('the keyboard alone reaches the result, with each question in view', async ({
  page,
  visit,
}) => {
  await page.setViewportSize(phone);
  await visit(dashboardPath);
  await selfOffer(page).press('Enter');
  for (let id = 1; id <= 12; id++) {
    await expect(questionHeading(page, id)).toBeFocused();
    await expect(questionHeading(page, id)).toBeInViewport();
    await expect(questionHeading(page, id)).toHaveAccessibleDescription(`Question ${id} of 12`);
    for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  }
  await expect(resultsHeading(page)).toBeFocused();
  await expect(resultsHeading(page)).toBeInViewport();
  await expect(page).toHaveURL(/#answers=1\.bbbbbbPPPPPP$/);

  await page.getByRole('link', { name: 'Back to the sample check' }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Enter your website URL' })).toBeFocused();
});

test('a question needs an answer, and answers survive Back and a reload', async ({
  page,
  visit,
}) => {
  await visit(questionsPath);
  await answerQuestions(page, 'cb');
  await button(page, 'Next').click();
  await expect(page.getByRole('alert')).toContainText('Please choose an answer');
  await page.reload();
  await expect(questionHeading(page, 3)).toBeVisible();
  await button(page, 'Back').click();
  await expect(chosen(page)).toHaveAccessibleName('Factual information');
});

const savedAnswers = (page: Page) =>
  page.evaluate(() =>
    Object.values(JSON.parse(localStorage.getItem('answers.v2:/') ?? '').draft.risk).join(''),
  );

test('someone else’s result can be changed and left, and the saved answers survive', async ({
  page,
  visit,
}) => {
  await visit(questionsPath);
  await answerQuestions(page, 'ab');
  await visit(`${dashboardPath}#answers=1.ccaaaaN—NNN.?utm_source=news`);
  await page.getByText('Your answers', { exact: true }).click();
  await button(page, 'Change answer 3').click();
  await expect(questionHeading(page, 3)).toBeFocused();
  await expect(button(page, 'Skip to my result')).toBeVisible();
  await answerQuestions(page, '--caa');
  await page.reload();
  await answerQuestions(page, '-----aNN');
  await button(page, 'Skip to my result').click();
  await expect(page).toHaveURL(/#answers=1\.cccaaaNN-NNN$/);
  await expectScores(page, ['High 7', 'High 8', 'Critical 9', 'Medium 5'], '7.3');

  await button(page, 'Start again').click();
  await button(page, 'Continue where I left off').click();
  await expect(questionHeading(page, 3)).toBeFocused();
  expect(await savedAnswers(page)).toBe('ab');
});

test('an older tab adds to the answers of a newer one', async ({ page, context, visit }) => {
  await visit(questionsPath);
  await answerQuestions(page, 'cb');
  const newer = await context.newPage();
  await visit(questionsPath, newer);
  await answerQuestions(newer, '--bca');
  await expect(questionHeading(page, 3)).toBeVisible();
  await expect(chosen(page)).toHaveAccessibleName('Only what this user may see');
  await answerQuestions(page, '--c');
  expect(await savedAnswers(page)).toBe('cbcca');
});

test('Start again can be undone, even after a double tap and a reload', async ({ page, visit }) => {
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
  await expect(resultsHeading(page)).toBeVisible();
  await page.reload();
  await expectScores(page, ['High 7', 'High 8', 'Low 2', 'Medium 5'], '5.5');
});

async function openWithSaved(page: Page, saved: string) {
  await page.evaluate((text) => localStorage.setItem('answers:/', text), saved);
  await page.reload();
  await hydrated(page);
}

test('answers saved in version 1 of the format still open', async ({ page, visit }) => {
  await visit(questionsPath);
  await openWithSaved(page, readFileSync('e2e/fixtures/saved-answers-v1.json', 'utf8'));
  await expect(questionHeading(page, 7)).toBeVisible();
  await expect(chosen(page)).toHaveAccessibleName('Partly');
  await button(page, 'Skip to my result').click();
  await expect(page).toHaveURL(/#answers=1\.abbccaPYNYuY$/);

  await test.step('and a change to their result is saved', async () => {
    await page.getByText('Your answers', { exact: true }).click();
    await button(page, 'Change answer 12').click();
    await answerQuestions(page, '-----------N');
    await expect(resultsHeading(page)).toBeVisible();
    expect(await savedAnswers(page)).toBe('abbccaPYNYuN');
  });
});

test('the code loads only when chosen, and the two checks keep apart', async ({
  page,
  visit,
  host,
}) => {
  await visit(dashboardPath);
  await runCheck(page);
  expect(timesRequested(host, questionsCode) + timesRequested(host, engineFiles.scoring)).toBe(0);
  await selfOffer(page).click();
  await answerQuestions(page, 'aaaaaaN--NNN');
  expect((await getReport(page)).pdf.text).toContain('The overall score is 2.0/10');

  await page.getByRole('link', { name: 'Back to the sample check' }).click();
  await expectScores(page, ['Medium 6', 'Low 3', 'High 8', 'Medium 5'], '5.5');
  await expect(resultsHeading(page)).toBeFocused();
});

for (const [subject, file] of [
  ['The questions', questionsCode],
  ['Your result', engineFiles.scoring],
] as const) {
  test(`“${subject} could not be loaded” can be tried again`, async ({ page, visit, host }) => {
    const mend = host.fail(file, faults.status(503));
    await visit(resultPath('ccaaaaN--NNN'));
    await expect(page.getByRole('alert')).toContainText(`${subject} could not be loaded`);
    mend();
    await button(page, 'Try again').click();
    await expect(resultsHeading(page)).toBeFocused();
  });
}
