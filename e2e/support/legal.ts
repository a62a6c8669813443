// The questions on the AI Act, in any language.
import type { Page } from '@playwright/test';
import { choiceLabel, walk, type LegalAnswers } from '#domain/ai-act/walk.ts';
import { english } from '../../tests/support/messages.ts';
import { expect } from './test.ts';

export const legalVerdict = (page: Page, t = english) =>
  page.getByRole('heading', { name: t.aiAct.result.title }).locator('xpath=ancestor::section[1]');

export async function answerLegal(page: Page, answers: LegalAnswers, t = english) {
  for (const { question, chosen } of walk(answers).steps) {
    const heading = page.locator('h2:focus', { hasText: t.aiAct.questions[question.id].text });
    await expect(heading).toBeInViewport({ ratio: 1 });
    for (const choice of chosen) {
      await page
        .getByRole(question.isSingle ? 'radio' : 'checkbox', {
          name: choiceLabel(t, question, choice),
          exact: true,
        })
        .press('Space');
    }
    await page.keyboard.press('Enter');
  }
}
