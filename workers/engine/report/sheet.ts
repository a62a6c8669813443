import type { RiskView } from '#domain/assessment.ts';
import { paths } from '#domain/paths.ts';
import type { ReportRequest } from '#domain/report.ts';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import type { RiskAssessment } from '#domain/self-assessment/result.ts';
import type { Pdf } from '../pdf/document.ts';
import type { Optional } from '../pdf/layout.ts';

/** The report being written: what it says, and what it is drawn with. */
export interface Sheet extends Pdf, ReportRequest {
  /** Undefined when there is not enough information. */
  view: RiskView | undefined;
  /** The assessment, unless it is the sample. */
  selfAssessed: RiskAssessment | undefined;
}

/** Where the result opens again. Only a self-assessment's answers fit in a link. */
export const resultUrl = ({ siteUrl, assessment }: Sheet): string =>
  siteUrl + paths.assess + (assessment.source === 'self' ? resultFragment(assessment.code) : '');

/** Gives nothing if it does not apply to this kind of result. */
export type Section = (sheet: Sheet) => Optional;
