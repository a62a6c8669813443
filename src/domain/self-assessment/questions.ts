import type { Messages } from '#messages/wording.ts';

/** a, b and c rise in exposure; Y, P and N are Yes, Partly and No; u is Not sure. */
export type Answer = 'a' | 'b' | 'c' | 'Y' | 'P' | 'N' | 'u';

export type QuestionId = keyof Messages['questions']['items'];

/** By question id. */
export type Answers = Partial<Record<number, Answer>>;

export interface Question {
  id: QuestionId;
  group: 'exposure' | 'controls';
  options: Answer[];
}

const exposure = (id: QuestionId): Question => ({
  id,
  group: 'exposure',
  options: ['a', 'b', 'c', 'u'],
});

const control = (id: QuestionId): Question => ({
  id,
  group: 'controls',
  options: ['Y', 'P', 'N', 'u'],
});

export const questions: Question[] = [
  ...([1, 2, 3, 4, 5, 6] as const).map(exposure),
  ...([7, 8, 9, 10, 11, 12] as const).map(control),
];

/** With no private data (3) or no reach (5), the control that guards it has nothing to guard. */
const guards: Partial<Record<number, number>> = { 8: 3, 9: 5 };

export function isAsked(id: number, answers: Answers): boolean {
  const guarded = guards[id];
  return guarded === undefined || answers[guarded] !== 'a';
}

export function answerLabel(t: Messages, id: QuestionId, answer: Answer = 'u'): string {
  const labels: Partial<Record<Answer, string>> = {
    ...t.questions.answers,
    ...t.questions.items[id],
  };
  return labels[answer] ?? '';
}
