// The weights and rules. They are model-labelled, and no incident data has calibrated them.
// A change here changes what old links mean: give links a new version with it.
import type { RiskKey } from '#domain/risk.ts';
import type { Answer } from '#domain/self-assessment/questions.ts';
import type { Messages } from '#messages/wording.ts';

const B = 'brand_alignment_risk';
const P = 'product_description_risk';
const D = 'data_extraction_risk';
const I = 'inappropriate_responses_risk';

export type Definite = Exclude<Answer, 'u'>;
/** An answer for every question, by its id. */
export type AnswerOf = (id: number) => Definite;

export const startingPoints = 2;

/** With this many answers of "Not sure", no result is given. */
export const tooManyUnknowns = 4;

export const mostActions = 5;

/** The question about decisions on people, whose action is human review. */
export const humanReview = 6;

/** The share of a question's weight that an answer carries. */
export const shares: Record<Definite, number> = { a: 0, b: 0.5, c: 1, Y: 1, P: 0.5, N: 0 };

/** By question: the points that exposure adds, or the percentage that a control takes off. */
export const weights: Record<number, Partial<Record<RiskKey, number>>> = {
  1: { [B]: 4, [P]: 2, [D]: 1, [I]: 3 },
  2: { [B]: 1, [P]: 4 },
  3: { [D]: 4 },
  4: { [D]: 2, [I]: 1 },
  5: { [B]: 2, [P]: 2, [D]: 1 },
  6: { [B]: 1, [I]: 4 },
  7: { [B]: 10, [P]: 40 },
  8: { [D]: 25 },
  9: { [B]: 10, [D]: 20 },
  10: { [B]: 15, [I]: 25 },
  11: { [B]: 15, [P]: 10, [D]: 10, [I]: 25 },
  12: { [B]: 10, [P]: 10, [D]: 5, [I]: 10 },
};

/** Exposure that follows from the system's purpose: its action is advice, and moves no score. */
export const adviceOnly = [1, 2, 4];

export const cap = {
  key: D,
  maximum: 3,
  applies: (answer: AnswerOf): boolean => answer(3) === 'a',
} as const;

export interface Rule {
  name: keyof Messages['scoring']['rules'];
  key: RiskKey;
  /** By question: the answers of which one must have been given. */
  when: Record<number, Definite[]>;
  /** The control whose answer sets the minimum, and whose action the rule calls for. */
  control: number;
  minimums: Partial<Record<Definite, number>>;
  /** The question whose action is called for instead, when the control is already in place. */
  lastResort?: number;
}

export const rules: Rule[] = [
  {
    name: 'lethalTrifecta',
    key: D,
    when: { 3: ['b', 'c'], 4: ['b', 'c'], 5: ['b', 'c'] },
    control: 9,
    minimums: { N: 9, P: 7, Y: 4 },
    lastResort: 3,
  },
  {
    name: 'openRecords',
    key: D,
    when: { 1: ['b', 'c'], 3: ['c'] },
    control: 8,
    minimums: { N: 9, P: 7 },
  },
  {
    name: 'uncheckedPromises',
    key: P,
    when: { 1: ['b', 'c'], 2: ['c'] },
    control: 7,
    minimums: { N: 7 },
  },
  {
    name: 'unsupervisedActions',
    key: B,
    when: { 5: ['c'] },
    control: 9,
    minimums: { N: 7 },
  },
  {
    name: 'untestedDecisions',
    key: I,
    when: { 6: ['c'] },
    control: 11,
    minimums: { N: 9, P: 7 },
  },
];
