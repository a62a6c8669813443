// A result holds every sentence that it shows, so neither the page nor the PDF needs the rules.
import type { LegalResult } from '../ai-act/result.ts';
import type { GivenAnswer, Reference, RiskView, Scores } from '../assessment.ts';
import type { RiskKey } from '../risk.ts';
import type { QuestionId } from './questions.ts';

/** One step in the working of a score. */
export interface Reason {
  kind: 'start' | 'exposure' | 'control' | 'rule';
  /** Such as "Anyone can use it". */
  text: string;
  /** Such as "+4", "−25%" or "At least 7". */
  effect: string;
}

export interface Explanation {
  /** The two or three things that weigh most, in words. */
  drivers: string[];
  reasons: Reason[];
  /** The sum in one sentence. */
  working: string;
  /** Present when "Not sure" leaves the score open. */
  range?: string;
  references: Reference[];
  /** Absent if the owner has removed it. */
  article?: { slug: string; title: string };
  /** `path` is from the site's root. */
  service: { title: string; path: string };
}

export interface ScoreChange {
  key: RiskKey;
  from: number;
  to: number;
}

export interface PlannedAction {
  questionId: QuestionId;
  text: string;
  /** What to do, in two or three sentences. */
  steps: string[];
  /** The role that usually owns it. */
  owner: string;
  /** What shows that it is done. */
  evidence: string;
  /** Of ISO/IEC 42001, the EU AI Act or FINMA Guidance 08/2024. Empty where none matches. */
  clauses: Reference[];
  references: Reference[];
  /** False for advice, which changes no answer. */
  canTick: boolean;
  /** The scores that this action moves on its own. */
  changes: ScoreChange[];
  /** The changes in words, such as "Data Extraction Risk from 9 to 4", or "No change on its own". */
  effect: string;
}

export interface SelfResult {
  view: RiskView;
  explanations: Record<RiskKey, Explanation>;
  /** Ranked. When it is empty, `view.actions` holds only the advice to retest. */
  plan: PlannedAction[];
  /** The scores with every action of the plan ticked. */
  afterPlan: Scores;
  /** The scores for each choice of actions, by their question ids in the plan's order, as in "7,11". */
  previews: Partial<Record<string, Scores>>;
}

/** What the twelve questions give. */
export interface RiskAssessment {
  answers: GivenAnswer[];
  /** Unscored. */
  reminders: string[];
  /** How the scores are worked out, in a few paragraphs. */
  method: string[];
  /** Absent when there is not enough information. */
  result?: SelfResult;
  /** Present instead of a result: why there is none, and what to find out. */
  unknowns?: { text: string; toFindOut: string[] };
}

/** It has `risk`, `legal` or both. */
export interface SelfAssessment {
  source: 'self';
  /** The whole of it, as a link carries it. */
  code: string;
  /** The visitor's own text. Empty if the system has no name. */
  name: string;
  /** The ticked actions, by their question's id. */
  ticked: number[];
  risk?: RiskAssessment;
  legal?: LegalResult;
  /** Says that a score does not settle the legal class. It goes beside the scores. */
  caveat?: string;
}

/** Undefined while none of the plan's actions is ticked. */
export function scoresAfter({ plan, previews }: SelfResult, ticked: number[]): Scores | undefined {
  const done = plan.map(({ questionId }) => questionId).filter((id) => ticked.includes(id));
  return done.length > 0 ? previews[done.join()] : undefined;
}
