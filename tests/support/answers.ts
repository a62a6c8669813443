import fc from 'fast-check';
import { legalQuestions } from '#domain/ai-act/law.ts';
import { isValidAnswer, walk, type Choice, type LegalAnswers } from '#domain/ai-act/walk.ts';
import { questions, type Answer, type Answers } from '#domain/self-assessment/questions.ts';
import type { SelfAssessment } from '#domain/self-assessment/result.ts';
import type { System } from '#domain/self-assessment/system.ts';
import { assessSystem } from '#workers/engine/assess.ts';
import { english } from './messages.ts';

/** From one letter for each question, as in "ccaaaa N--NNN". */
export const answersFrom = (letters: string): Answers =>
  Object.fromEntries(
    Array.from(letters.replace(' ', '')).flatMap((letter, index) =>
      letter === '-' ? [] : [[index + 1, letter as Answer]],
    ),
  );

/** An answer to every question, skipped or not, with "Not sure" about once in ten. */
export const anyAnswers: fc.Arbitrary<Answers> = fc.record(
  Object.fromEntries(
    questions.map(({ id, options }) => [
      id,
      fc.oneof(
        ...options.map((answer) => ({
          arbitrary: fc.constant(answer),
          weight: answer === 'u' ? 1 : 3,
        })),
      ),
    ]),
  ),
);

/** A system that is used in the EU, with None for every other question unless it is given. */
export const legalAnswers = (given: LegalAnswers = {}): LegalAnswers => ({
  ...Object.fromEntries(legalQuestions.map(({ id }) => [id, ['none']])),
  kind: ['system'],
  link: ['established'],
  roles: ['uses'],
  ...given,
});

export const boughtCvRanker = legalAnswers({ uses: ['recruitment'], limits: ['profiling'] });

/** Every role, use and disclosure, with "Not sure" where that adds to the result. */
export const longestSystem: System = {
  name: 'Classement automatique des candidatures et suivi du personnel',
  risk: answersFrom('ccuccc NuNNNN'),
  ticked: [7, 8],
  legal: {
    ...Object.fromEntries(legalQuestions.map(({ id, options }) => [id, options])),
    kind: ['system'],
    special: ['publicBody'],
    banned: ['unsure'],
    limits: ['unsure'],
  },
};

/** An answer to every legal question, asked or not. Most lead on, so that long walks are common. */
export const anyLegalAnswers: fc.Arbitrary<LegalAnswers> = fc
  .record(
    Object.fromEntries(
      legalQuestions.map(({ id, options, isSingle, hasNone }) => [
        id,
        fc.oneof(
          {
            weight: 1,
            arbitrary: fc.constantFrom<Choice[]>(['unsure'], [hasNone ? 'none' : 'unsure']),
          },
          {
            weight: 3,
            arbitrary: fc.subarray(options, { minLength: 1, maxLength: isSingle ? 1 : 3 }),
          },
          {
            weight: ['kind', 'link', 'special', 'banned'].includes(id) ? 12 : 2,
            arbitrary: fc.constant(legalAnswers()[id]),
          },
        ),
      ]),
    ),
  )
  .filter((answers) => walk(answers).steps.every(isValidAnswer));

/** The result on the day up to which the law was followed. */
export const assessed = (
  system: Partial<System>,
  t = english,
  articles?: Record<string, string>,
): SelfAssessment => assessSystem(t, { name: '', ticked: [], ...system }, '2026-12-30', articles);
