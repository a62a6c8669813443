import type { LegalResult } from '#domain/ai-act/result.ts';
import type { RiskView, Scores } from '#domain/assessment.ts';
import { paths } from '#domain/paths.ts';
import type { ReportRequest } from '#domain/report.ts';
import type { RiskLevel } from '#domain/risk.ts';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import type { RiskAssessment } from '#domain/self-assessment/result.ts';
import type { Pdf } from '../pdf/document.ts';
import type { Optional } from '../pdf/layout.ts';

/** The report being written: what it says, and what it is drawn with. */
export interface Sheet extends Pdf, ReportRequest {
  /** Undefined without enough information for a score, or for the legal result alone. */
  view: RiskView | undefined;
  /** What the twelve questions give. */
  selfAssessed?: RiskAssessment;
  legal?: LegalResult;
  caveat?: string;
  /** The actions that the visitor ticked, by their question's id. */
  ticked?: number[];
  /** The scores with those actions done. */
  afterTicks?: Scores;
}

/** Where the result opens again. Only a self-assessment's answers fit in a link. */
export const resultUrl = ({ siteUrl, assessment }: Sheet): string =>
  siteUrl + paths.assess + (assessment.source === 'self' ? resultFragment(assessment.code) : '');

/** Such as "8/10 High". */
export const rating = ({ t }: Sheet, score: string, level: RiskLevel): string =>
  `${score} ${t.risk.levels[level]}`;

/** Gives nothing if it does not apply to this kind of result. */
export type Section = (sheet: Sheet) => Optional;
