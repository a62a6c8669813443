import { isValidAnswer, walk, type LegalAnswers } from '../ai-act/walk.ts';
import { isAsked, questions, type Answers } from './questions.ts';

/** All that a visitor has said of one system. A result is worked out from it, and a link holds it. */
export interface System {
  /** Empty until it is named. */
  name: string;
  /** To the twelve questions. */
  risk?: Answers;
  legal?: LegalAnswers;
  /** The ticked actions, by their question's id. */
  ticked: number[];
}

export type QuestionSet = 'risk' | 'legal';

export const otherSet = (set: QuestionSet): QuestionSet => (set === 'risk' ? 'legal' : 'risk');

/** Leaves out a set of questions that is only partly answered. */
export function answered({ name, ticked, risk = {}, legal = {} }: System): System {
  const hasRisk = questions.every(
    ({ id, options }) => !isAsked(id, risk) || options.some((option) => option === risk[id]),
  );
  const hasLegal = walk(legal).steps.every(isValidAnswer);
  return { name, ticked, ...(hasRisk && { risk }), ...(hasLegal && { legal }) };
}

/** In characters. */
export const nameLimit = 60;

/** One line, without the marks that could reorder the words around it. */
export const cleanName = (typed: string): string =>
  typed
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/ +/g, ' ')
    .trim();
