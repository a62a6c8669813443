import type { Messages } from '#messages/wording.ts';
import type { LeadAssessment } from './lead.ts';
import { levelOf, riskKeys, type RiskKey, type RiskLevel } from './risk.ts';
import type { SampleAssessment } from './sample.ts';
import type { SelfAssessment } from './self-assessment/result.ts';

export type Assessment = SampleAssessment | SelfAssessment;

export interface Reference {
  /** Names the edition. */
  label: string;
  url: string;
}

/** A question that was asked, of either set, and what was chosen. */
export interface GivenAnswer {
  id: string;
  number: number;
  question: string;
  chosen: string[];
}

export interface DimensionView {
  key: RiskKey;
  title: string;
  score: number;
  level: RiskLevel;
  /** Below the score only when an answer was "Not sure". */
  bestScore: number;
  description: string;
  /** At most two. */
  examples: string[];
}

export interface Scores {
  dimensions: DimensionView[];
  worst: DimensionView;
  /** `text` has one decimal. */
  overall: { score: number; text: string; level: RiskLevel };
}

/** A result as the dashboard and the PDF both show it. */
export interface RiskView extends Scores {
  totalRisks: number;
  actions: string[];
  timeline: string;
}

/** Such as "8/10", or "3–8/10" where "Not sure" leaves it open. */
export const scoreText = ({ score, bestScore }: DimensionView): string =>
  `${bestScore < score ? `${bestScore}–` : ''}${score}/10`;

/** The earlier dimension wins a tie. */
export const worstOf = (dimensions: DimensionView[]): DimensionView =>
  dimensions.reduce((worst, next) => (next.score > worst.score ? next : worst));

export const overallOf = (
  t: Messages,
  score: number,
  level: RiskLevel = levelOf(score),
): Scores['overall'] => ({
  score,
  text: score.toLocaleString(t.language.locale, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  }),
  level,
});

export function sampleView(t: Messages, { scoping }: SampleAssessment): RiskView {
  const dimensions = riskKeys.map((key) => ({
    ...scoping[key],
    key,
    title: t.risk.dimensions[key],
    bestScore: scoping[key].score,
    examples: scoping[key].examples.slice(0, 2),
  }));
  return {
    dimensions,
    worst: worstOf(dimensions),
    overall: overallOf(t, scoping.overall_score, scoping.overall_risk_level),
    totalRisks: scoping.risk_summary.total_risks_identified,
    actions: scoping.risk_summary.priority_actions,
    timeline: scoping.risk_summary.timeline_recommendation,
  };
}

/** Undefined stands for "Not enough information", or for the legal result alone. */
export const riskView = (t: Messages, assessment: Assessment): RiskView | undefined =>
  assessment.source === 'sample' ? sampleView(t, assessment) : assessment.risk?.result?.view;

const ownAnswers = ({ code, name, legal }: SelfAssessment): Partial<LeadAssessment> => ({
  answers: code,
  ...(name && { system: name }),
  ...(legal && {
    aiAct: {
      class: legal.class,
      roles: legal.roles.map(({ id }) => id),
      isProvisional: legal.toFindOut.length > 0,
      isPossiblyProhibited: legal.warning !== undefined,
    },
  }),
});

/** What a lead says of the result that it was sent from. */
export function leadAssessment(t: Messages, assessment: Assessment): LeadAssessment {
  const view = riskView(t, assessment);
  return {
    source: assessment.source,
    ...(assessment.source === 'sample' ? { url: assessment.url } : ownAnswers(assessment)),
    ...(view && {
      scores: Object.fromEntries(view.dimensions.map(({ key, score }) => [key, score])),
      overall: Math.round(view.overall.score * 10) / 10,
    }),
  };
}
