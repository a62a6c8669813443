// The legal questions, the two results together, and the results that the device keeps.
import type { Page } from '@playwright/test';
import type { LegalQuestionId } from '#domain/ai-act/law.ts';
import { encodeSystem } from '#domain/self-assessment/link.ts';
import { answersFrom, boughtCvRanker, legalAnswers } from '../tests/support/answers.ts';
import { english } from '../tests/support/messages.ts';
import { withoutPdf } from './support/engine.ts';
import { faults } from './support/host.ts';
import { field, said, toInbox } from './support/leads.ts';
import { answerLegal, legalVerdict } from './support/legal.ts';
import {
  dashboardPath,
  overview,
  questionHeading,
  resultPath,
  resultsHeading,
  startWithSaved,
} from './support/results.ts';
import { expect, fillLead, openContact, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ host }) => void withoutPdf(host));

const legalPath = `${dashboardPath}#ai-act`;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const question = (page: Page, id: LegalQuestionId) =>
  page.getByRole('heading', { name: english.aiAct.questions[id].text });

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
  await expect(question(page, 'link')).toBeFocused();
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

  await test.step('the other questions say that they join these, and offer a new start', async () => {
    const notice = page.getByText('These answers will be added to the result for the system');
    await visit(`${dashboardPath}#questions`);
    await expect(questionHeading(page, 1)).toBeFocused();
    await expect(notice).toBeVisible();
    await button(page, 'Assess another system').press('Enter');
    await expect(page.getByRole('alert')).toContainText('Your answers were cleared');
    await expect(notice).toBeHidden();
  });
});

test('a CV screener’s low scores lead to its legal class, which stands beside them', async ({
  page,
  visit,
  host,
}) => {
  const letters = 'abbcacYY-YYY';
  await startWithSaved(page, {
    draft: { risk: answersFrom(letters), at: { risk: 'finished' } },
    results: [{ code: `1.${letters}` }],
  });
  await visit(resultPath(letters));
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
    const mend = host.fail(toInbox, faults.status(503));
    await button(page, 'Send').click();
    await expect(dialog).toContainText(said.queued);
    await page.keyboard.press('Escape');

    // Opened without the result, the form still knows the message that waits.
    await openContact(page);
    await expect(dialog).toContainText(said.queued);
    await expect(dialog).toContainText('with your answers and their result');
    mend();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect
      .poll(host.leads)
      .toMatchObject([{ kind: 'contact', assessment: { overall: 2.5, aiAct: { class: 'high' } } }]);
    await expect(field(dialog, 'Email')).toBeEmpty();
    await page.keyboard.press('Escape');
  });

  await test.step('a change from the result asks only what it opens up', async () => {
    await page.getByText('Your answers on the AI Act').click();
    await page.getByRole('button', { name: 'Change answer 5' }).first().click();
    await expect(page.locator('#question')).toBeFocused();
    await page.getByRole('checkbox', { name: 'Not sure' }).press('Space');
    await button(page, 'Skip to my result').press('Enter');
    await expect(legalVerdict(page)).toContainText(
      /Possibly prohibited: settle this first.*High-risk/,
    );
  });
});

test('past results can be reopened, compared and deleted', async ({ page, visit }) => {
  const systems = [
    { name: '', risk: answersFrom('aaaaaaN--NNN'), legal: legalAnswers({ link: ['none'] }) },
    { name: 'Dealer bot', risk: answersFrom('ccaaaaN--NNN') },
  ];
  const nameInProgress = () =>
    page.evaluate(() => JSON.parse(localStorage['answers.v2:/']).draft.name);
  await startWithSaved(page, {
    draft: systems[1],
    results: systems.map((system) => ({ code: encodeSystem({ ...system, ticked: [] }) })),
  });
  await visit(dashboardPath);
  await link(page, 'Results on this device').click();
  const entries = page.getByRole('main').getByRole('heading', { level: 3 });
  await expect(entries).toHaveText(['Unnamed system', 'Dealer bot']);
  await page.getByText('Compare with the latest').press('Enter');
  await expect(page.getByRole('row', { name: /^Overall/ })).toHaveText('Overall5.5/102.0/10');
  await expect(page.getByRole('row', { name: /^Who can use it/ })).toContainText('AnyoneStaff');

  await button(page, 'Delete').last().press('Enter');
  await expect(entries).toHaveCount(1);
  await expect(button(page, 'Bring it back')).toBeFocused();
  // The answers in progress are that result's, so they go and return with it.
  expect(await nameInProgress()).toBe('');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toBeFocused();
  expect(await nameInProgress()).toBe('Dealer bot');
  await button(page, 'Delete').first().press('Enter');
  await page.reload();
  await expect(entries).toHaveText(['Dealer bot']);
  await link(page, 'Dealer bot').click();
  await expect(resultsHeading(page)).toBeFocused();
});
