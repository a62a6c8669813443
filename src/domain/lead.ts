import type { LeadFields } from './lead-fields.ts';

export type { LeadFields };

export const leadKinds = ['contact', 'report', 'sample-report'] as const;
export type LeadKind = (typeof leadKinds)[number];

export interface LeadAssessment {
  source: 'sample' | 'self';
  url?: string;
  /** The rules' version, a dot and one character for each question. */
  answers?: string;
  scores?: Record<string, number>;
  overall?: number;
}

/** How the visit began. Absent under Do Not Track and Global Privacy Control. */
export interface LeadSource {
  /** A path, with no query or fragment. */
  landingPage: string;
  /** The host of the site that linked here. */
  referrer?: string;
  /** Campaign tags by their full names, such as `utm_source`. */
  utm?: Record<string, string>;
}

/** The browser cuts a source down to these, so that an odd link cannot cost a lead. */
export const sourceLimits = { characters: 200, tags: 10 };

/** What a lead says, whenever and wherever it is submitted. */
export interface LeadContent extends LeadFields {
  kind: LeadKind;
  assessment?: LeadAssessment;
  /** A field that people never meet. It is present only when something has filled it. */
  trap?: string;
}

export interface Lead extends LeadContent {
  /** A UUID made in the browser and kept through every retry. */
  id: string;
  /** A path with no fragment. */
  page: string;
  /** ISO 8601 */
  submittedAt: string;
  /** The page's language, such as `en`. */
  language?: string;
  source?: LeadSource;
}
