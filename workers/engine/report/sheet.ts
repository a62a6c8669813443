import type { RiskView } from '#domain/assessment.ts';
import type { ReportRequest } from '#domain/report.ts';
import type { Pdf } from '../pdf/document.ts';
import type { Optional } from '../pdf/layout.ts';

/** The report being written: what it says, and what it is drawn with. */
export interface Sheet extends Pdf, ReportRequest {
  /** Undefined when there is not enough information. */
  view: RiskView | undefined;
}

/** One that does not apply gives nothing. */
export type Section = (sheet: Sheet) => Optional;
