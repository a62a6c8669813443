// Reads a result from the screen, and holds a PDF against it.
import { execFileSync, spawnSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { answerLabel, type Answer, type QuestionId } from '#domain/self-assessment/questions.ts';
import { english } from '../../tests/support/messages.ts';
import { layoutFaults, readPdf, type Pdf } from '../../tests/support/pdf.ts';
import { downloadReport, fillReportForm } from './dashboard.ts';
import { expect, type visitor } from './test.ts';

export const dashboardPath = '/assess-your-website';

export const resultPath = (letters: string) => `${dashboardPath}#answers=1.${letters}`;

export const isMissing = (program: string) => spawnSync(program, ['--help']).error !== undefined;

/** Throws unless the file is sound. */
export const checkWithQpdf = (path: string) => execFileSync('qpdf', ['--check', path]).toString();

export const addressField = (page: Page) => page.getByRole('textbox', { name: 'Website URL' });

export const resultsHeading = (page: Page) =>
  page.getByRole('heading', { name: 'AI Safety Risk Dashboard' });

export const overview = (page: Page) => resultsHeading(page).locator('xpath=ancestor::section[1]');

export const plan = (page: Page) =>
  page.getByRole('heading', { name: 'Priority Actions' }).locator('xpath=ancestor::section[1]');

export const chart = (page: Page) => page.getByRole('region', { name: /^Your (four )?scores/ });

/** The sample has its bars in the overview, and a self-assessment in its chart. */
const bars = (page: Page) => overview(page).or(chart(page)).getByRole('listitem');

export const selfOffer = (page: Page) =>
  page.getByRole('link', { name: 'Answer 12 questions for your own result' });

export const questionHeading = (page: Page, id: number) =>
  page.getByRole('heading', { name: english.questions.items[id as QuestionId].text });

/** Each score as the screen words it, such as "Medium 6". */
export async function expectScores(page: Page, scores: string[], overall: string) {
  await expect(bars(page)).toContainText(scores.map((score) => `${score}/10`));
  await expect(overview(page)).toContainText(`Overall${overall}/10`);
}

/** One letter for each question, as in a result's link. */
export async function answerQuestions(page: Page, letters: string) {
  for (const [index, letter] of Array.from(letters).entries()) {
    if (letter === '-') continue;
    const id = (index + 1) as QuestionId;
    const choice = page
      .getByRole('group', { name: english.questions.items[id].text })
      .getByRole('radio', { name: answerLabel(english, id, letter as Answer), exact: true });
    // A new question takes focus a frame late, or when it is answered, and would swallow a key.
    await choice.dispatchEvent('click');
    await choice.press('Enter');
  }
}

/** What the device has kept, until the site saves something else. */
export const startWithSaved = (page: Page, saved: object, key = 'answers.v2:/') =>
  page.addInitScript(
    ([name, text]) => void (localStorage[name] ??= text),
    [key, JSON.stringify(saved)],
  );

export async function getReport(page: Page, changes?: Partial<typeof visitor>) {
  await fillReportForm(page, changes);
  const file = await downloadReport(page);
  return { ...file, pdf: await readPdf(file.bytes) };
}

/** A line may break anywhere in a PDF. */
export const withoutSpaces = (text: string) => text.replace(/\s/g, '');

export async function expectAgreesWithScreen(page: Page, pdf: Pdf) {
  const scores = (await bars(page).allTextContents()).map((bar) =>
    bar.replace(/(Low|Medium|High|Critical) (.*)/, '$2$1'),
  );
  const [, overall, level] =
    /Overall([\d.]+\/10)(\w+)/.exec((await overview(page).textContent()) ?? '') ?? [];
  const cards = page.getByRole('article');
  const onScreen = [
    ...scores,
    `The overall score is ${overall} (${level})`,
    await page.getByText(/identified across 4 key dimensions/).innerText(),
    await page.getByText('Recommended Timeline:').innerText(),
    ...(await cards.locator('h3 + p, h4 + ul > li, dt').allTextContents()),
    ...(await plan(page).locator('li:not(:has(h3)), li h3, h4 + p').allTextContents()).map((text) =>
      text.replace(/^\d/, ''),
    ),
  ];
  expect(scores).toHaveLength(4);
  const printed = withoutSpaces(pdf.text);
  expect(onScreen.filter((text) => !printed.includes(withoutSpaces(text)))).toEqual([]);
  expect(layoutFaults(pdf)).toEqual([]);
}
