// Takes only types from the schema, which keeps zod out of the browser.
import type { z } from 'zod';
import type { LeadFields } from './lead-fields.ts';
import type { leadSchema } from './lead-schema.ts';

export type { LeadFields };

export const leadKinds = ['contact', 'report', 'sample-report', 'registration'] as const;
export type LeadKind = (typeof leadKinds)[number];

/** The browser cuts a source down to these, so that an odd link cannot cost a lead. */
export const sourceLimits = { characters: 200, tags: 10 };

/** How long a lead that has expired, or been thrown away, can still be brought back. */
export const binDays = 30;

export type Lead = z.output<typeof leadSchema>;
export type LeadAssessment = NonNullable<Lead['assessment']>;
export type LeadEvent = NonNullable<Lead['event']>;

/** How the visit began. Absent under Do Not Track and Global Privacy Control. */
export type LeadSource = NonNullable<Lead['source']>;

/** What a lead says, whenever and wherever it is submitted. */
export type LeadContent = Omit<Lead, 'id' | 'page' | 'submittedAt' | 'language' | 'source'>;
