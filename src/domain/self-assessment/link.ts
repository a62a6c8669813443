import { isAsked, questions, type Answers } from './questions.ts';

/** Raise this when a question, a weight or a rule changes, so that no old link is rescored. */
export const rulesVersion = '1';

const skipped = '-';

/** Such as "1.ccaaaaN--NNN". A question left unanswered is written as "Not sure". */
export function encodeAnswers(answers: Answers): string {
  const letters = questions.map(({ id }) =>
    isAsked(id, answers) ? (answers[id] ?? 'u') : skipped,
  );
  return `${rulesVersion}.${letters.join('')}`;
}

export type DecodedAnswers =
  | { answers: Answers; problem?: never }
  | { answers?: never; problem: 'damaged' | 'unknownVersion' };

/** Undoes what a mail program or a word processor does to a link in a sentence. */
function asWritten(code: string): string {
  // Unlike decodeURIComponent, this reads a broken escape without throwing.
  const unescaped = new URLSearchParams(`code=${code}`).get('code') ?? '';
  const text = unescaped.replace(/\p{Cf}/gu, '').replace(/[^\p{L}\d]+$/u, '');
  const [, letters = ''] = text.split('.');
  // If letters are missing, a long dash stands for the two hyphens that it was made from.
  return text.replace(/\p{Dash}/gu, (dash) =>
    dash !== skipped && letters.length < questions.length ? skipped.repeat(2) : skipped,
  );
}

export function decodeAnswers(code: string): DecodedAnswers {
  const [, version, letters = ''] = /^(\d+)\.(.*)$/.exec(asWritten(code)) ?? [];
  if (version && version !== rulesVersion) return { problem: 'unknownVersion' };
  if (letters.length !== questions.length) return { problem: 'damaged' };

  const answers: Answers = {};
  for (const [index, { id, options }] of questions.entries()) {
    const option = options.find((answer) => answer === letters[index]);
    if (!isAsked(id, answers) && (option || letters[index] === skipped)) continue;
    if (!option) return { problem: 'damaged' };
    answers[id] = option;
  }
  return { answers };
}
