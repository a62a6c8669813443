import type { RiskKey } from '#domain/risk.ts';
import {
  isAsked,
  questions,
  type Answers,
  type Question,
} from '#domain/self-assessment/questions.ts';
import { cap, humanReview, rules, shares, startingPoints, weights } from './rules.ts';
import type { AnswerOf, Definite, Rule } from './rules.ts';

type FiredRule = Rule & { minimum: number };

/** Each step of the sum behind one dimension's score. */
export interface Working {
  points: number;
  /** In per cent. */
  reduction: number;
  /** Before the cap and the minimums. */
  rounded: number;
  isCapped: boolean;
  fired: FiredRule[];
  score: number;
}

const controlIds: number[] = questions
  .filter(({ group }) => group === 'controls')
  .map(({ id }) => id);

export const isControl = (id: number): boolean => controlIds.includes(id);

export const isUnsure = (id: number, answers: Answers): boolean =>
  isAsked(id, answers) && (answers[id] ?? 'u') === 'u';

export const decidesAboutPeople = (answers: Answers): boolean =>
  readAnswers(answers)(humanReview) === 'c';

/** Reads "Not sure" as the worst answer or the best, and a skipped question as Yes. */
export function readAnswers(answers: Answers, unsureAs: 'worst' | 'best' = 'worst'): AnswerOf {
  function settle(id: number): Definite {
    const answer = answers[id] ?? 'u';
    if (answer !== 'u') return answer;
    if (isControl(id)) return unsureAs === 'worst' ? 'N' : 'Y';
    return unsureAs === 'worst' ? 'c' : 'a';
  }
  // At its best, an unsure answer can mean that a later question would have been skipped.
  const settled = Object.fromEntries(questions.map(({ id }) => [id, settle(id)]));
  return (id) => (isAsked(id, settled) ? settle(id) : 'Y');
}

/** The points or the percentage that one answer brings to one dimension. */
export const contribution = (id: number, key: RiskKey, answer: AnswerOf): number =>
  (weights[id]?.[key] ?? 0) * shares[answer(id)];

export const firedRules = (answer: AnswerOf, among = rules): FiredRule[] =>
  among.flatMap((rule) => {
    const holds = Object.entries(rule.when).every(([id, any]) => any.includes(answer(Number(id))));
    const minimum = rule.minimums[answer(rule.control)];
    return holds && minimum ? [{ ...rule, minimum }] : [];
  });

export function workOut(key: RiskKey, answer: AnswerOf): Working {
  const total = (group: Question['group']): number =>
    questions
      .filter((question) => question.group === group)
      .reduce((sum, { id }) => sum + contribution(id, key, answer), 0);

  const points = startingPoints + total('exposure');
  const reduction = total('controls');
  // Dividing last keeps a whole result whole; a stray fraction would be rounded up.
  const rounded = Math.ceil((points * (100 - reduction)) / 100);
  const isCapped = key === cap.key && cap.applies(answer);
  const fired = firedRules(
    answer,
    rules.filter((rule) => rule.key === key),
  );
  const score = Math.max(
    isCapped ? Math.min(rounded, cap.maximum) : rounded,
    ...fired.map(({ minimum }) => minimum),
  );
  return { points, reduction, rounded, isCapped, fired, score };
}
