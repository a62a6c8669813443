// The legal questions, the two results together, and the results that the device keeps.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { LegalQuestionId } from '#domain/ai-act/law.ts';
import { choiceLabel, walk, type LegalAnswers } from '#domain/ai-act/walk.ts';
import { boughtCvRanker, legalAnswers } from '../tests/support/answers.ts';
import { english, german } from '../tests/support/messages.ts';
import { layoutFaults, readPdf } from '../tests/support/pdf.ts';
import { cachedPaths, wholeInstall } from './support/offline.ts';
import {
  answerQuestions,
  chart,
  dashboardPath,
  overview,
  plan,
  resultPath,
  resultsHeading,
} from './support/results.ts';
import { expect, fillLead, installed, phone, test, visitor } from './support/test.ts';
import { variants } from './support/variants.ts';

const legalPath = `${dashboardPath}#ai-act`;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const question = (page: Page, id: LegalQuestionId) =>
  page.getByRole('heading', { name: english.aiAct.questions[id].text });

const legalVerdict = (page: Page, t = english) =>
  page.getByRole('heading', { name: t.aiAct.result.title }).locator('xpath=ancestor::section[1]');

async function answerLegal(page: Page, answers: LegalAnswers, t = english) {
  for (const { question: asked, chosen } of walk(answers).steps) {
    const heading = page.getByRole('heading', { name: t.aiAct.questions[asked.id].text });
    await expect(heading).toBeFocused();
    await expect(heading).toBeInViewport({ ratio: 1 });
    for (const choice of chosen) {
      const name = choiceLabel(t, asked, choice);
      await page.getByRole(asked.isSingle ? 'radio' : 'checkbox', { name, exact: true }).check();
    }
    await button(page, t.questions.next).or(button(page, t.questions.finish)).click();
  }
}

async function nameSystem(page: Page, name: string) {
  await button(page, 'Name this system').click();
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');
}

test.describe('with three languages', () => {
  test.use({ variant: variants.languages, viewport: phone });

  test('on a phone, offline, in German, a bought CV ranker goes from the first question to a PDF', async ({
    page,
    visit,
    host,
  }) => {
    await visit('/de/');
    await installed(page);
    await expect.poll(() => cachedPaths(page), wholeInstall).toContain('/de/report.pdf');
    await host.stop();
    await link(page, 'Was verlangt die KI-Verordnung?').click();
    await answerLegal(page, boughtCvRanker, german);
    await expect(legalVerdict(page, german)).toContainText(/Hochrisiko.*Ihre RolleBetreiber/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);

    await button(page, german.results.report.open).click();
    for (const field of ['firstName', 'lastName', 'companyName', 'email'] as const) {
      await page
        .getByRole('dialog')
        .getByLabel(german.contact.fields[field].label, { exact: true })
        .fill(visitor[field]);
    }
    const download = page.waitForEvent('download');
    await button(page, german.results.report.submit).click();
    const pdf = await readPdf(readFileSync(await (await download).path()));
    expect(pdf.text).toContain(visitor.companyName);
    expect(pdf.pages[0]?.text).toMatch(/Hochrisiko.*Ihre Rolle Betreiber/);
    expect(pdf.text).toContain('2. Dezember 2027 Gilt noch nicht Ihre Pflicht');
    expect(layoutFaults(pdf)).toEqual([]);
  });
});

test.describe('online', () => {
  test.use({ serviceWorkers: 'block' });

  test('a checklist works by keyboard, is saved as you go, and None stands alone', async ({
    page,
    visit,
  }) => {
    const ticked = page.getByRole('checkbox', { checked: true });
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await visit('/services');
    await link(page, 'What does the EU AI Act ask of you?').click();
    await expect(question(page, 'kind')).toBeFocused();
    await press('Tab', 'Space', 'Enter');
    await expect(question(page, 'link')).toHaveAccessibleDescription('Question 2 of at most 8');
    await press('Tab', 'Enter');
    await expect(page.getByRole('alert')).toContainText('Please choose an answer');
    await press('Space', 'Tab', 'Space');
    await expect(ticked).toHaveCount(2);
    await press('Tab', 'Tab', 'Space');
    await expect(ticked).toHaveAccessibleName('Neither it nor its output reaches the EU');
    await press('Shift+Tab', 'Space');

    await page.goto('about:blank');
    await visit(legalPath);
    await expect(ticked).toHaveAccessibleName('Its output is used in the EU');
    await expect(ticked).toHaveAccessibleDescription(/^A Swiss firm grades/);
  });

  test('a CV screener’s low scores lead to its legal class, which stands beside them', async ({
    page,
    visit,
    host,
  }) => {
    await visit(`${dashboardPath}#questions`);
    await answerQuestions(page, 'abbcacYY-YYY');
    await expect(overview(page)).toContainText('A low score does not settle its legal class');
    await expect(overview(page)).not.toContainText(/Low risk|0 risks/);
    await link(page, 'Find its legal class').click();
    await answerLegal(page, boughtCvRanker);

    await expect(legalVerdict(page)).toContainText(/High-risk.*model-labelled.*not legal advice/);
    const [left, right] = [
      await legalVerdict(page).boundingBox(),
      await overview(page).boundingBox(),
    ];
    expect(left?.y).toBe(right?.y);
    const day = page.getByRole('listitem').filter({ has: page.getByText('December 2, 2027') });
    await day.getByText('Falls on your vendor (15)').click();
    await expect(day.getByRole('link', { name: 'Art. 14' })).toHaveAttribute(
      'href',
      /eur-lex.*#art_14$/,
    );
    await expect(link(page, 'Past results (1)')).toBeVisible();

    await test.step('the next step sends it with a message', async () => {
      await expect(link(page, 'Book a call')).toHaveAttribute('href', /^https:/);
      await button(page, 'Send us this result').click();
      const dialog = page.getByRole('dialog');
      await expect(dialog).toContainText('with your answers and their result');
      await fillLead(dialog);
      await button(page, 'Send').click();
      await expect
        .poll(host.leads)
        .toMatchObject([
          { kind: 'contact', assessment: { overall: 2.5, aiAct: { class: 'high' } } },
        ]);
      await expect(dialog).toBeHidden();
    });

    await test.step('a change from the result asks only what it opens up', async () => {
      await page.getByText('Your answers on the AI Act').click();
      await page.getByRole('button', { name: 'Change answer 5' }).first().click();
      await page.getByRole('checkbox', { name: 'Not sure' }).check();
      await button(page, 'Skip to my result').click();
      await expect(legalVerdict(page)).toContainText(
        /Possibly prohibited: settle this first.*High-risk/,
      );
    });
  });

  test('the link holds the name and the ticks, through a change too', async ({ page, visit }) => {
    const name = '<img src=x> & “Bot” #1';
    await visit(resultPath('ccaaaaN--NNN'));
    await nameSystem(page, name);
    await expect(button(page, 'Rename')).toBeFocused();
    await plan(page).getByRole('checkbox').first().check();
    await page.getByText('Your answers', { exact: true }).click();
    await button(page, 'Change answer 2').click();
    await button(page, 'Skip to my result').click();

    const shared = await page.getByLabel('Link to this result').inputValue();
    expect(shared).toBe(page.url());
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(shared);
    await expect(page.getByText(name, { exact: true })).toBeVisible();
    await expect(chart(page).getByRole('status')).toContainText('Overall 5.5 becomes 4.5');
  });

  test('past results can be reopened, compared and deleted', async ({ page, visit }) => {
    await visit(`${dashboardPath}#questions`);
    await answerQuestions(page, 'ccaaaaN--NNN');
    await nameSystem(page, 'Dealer bot');
    await page.goBack();
    await button(page, 'Start again').click();
    await answerQuestions(page, 'aaaaaaN--NNN');
    await link(page, 'Find its legal class').click();
    await answerLegal(page, legalAnswers({ link: ['none'] }));

    await visit(dashboardPath);
    await link(page, 'Results on this device').click();
    const entries = page.getByRole('main').getByRole('heading', { level: 3 });
    await expect(entries).toHaveText(['Unnamed system', 'Dealer bot']);
    await page.getByText('Compare with the latest').click();
    await expect(page.getByRole('row', { name: /^Overall/ })).toHaveText('Overall5.5/102.0/10');
    await expect(page.getByRole('row', { name: /^Who can use it/ })).toContainText('AnyoneStaff');

    await button(page, 'Delete').last().click();
    await expect(entries).toHaveCount(1);
    await expect(button(page, 'Bring it back')).toBeFocused();
    await page.keyboard.press('Enter');
    await button(page, 'Delete').first().click();
    await page.reload();
    await expect(entries).toHaveText(['Dealer bot']);
    await link(page, 'Dealer bot').click();
    await expect(resultsHeading(page)).toBeFocused();
  });
});
