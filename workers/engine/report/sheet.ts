import type { jsPDF } from 'jspdf';
import type { RiskView } from '#domain/assessment.ts';
import type { Firm } from '#domain/content.ts';
import type { ReportRequest } from '#domain/report.ts';
import type { Box } from './layout.ts';
import type { Theme } from './theme.ts';
import type { Typesetter } from './typesetter.ts';

/** The report being written: what it says, and what it is drawn with. */
export interface Sheet extends Theme, ReportRequest {
  doc: jsPDF;
  text: Typesetter['text'];
  firm: Firm;
  /** Undefined when there is not enough information. */
  view: RiskView | undefined;
  reportId: string;
  /** In words. */
  date: string;
}

/** A page may end between any two of its boxes. A section that does not apply has none. */
export type Section = (sheet: Sheet) => Box[];
