// The shape of specimen.yaml, from which the sample audit report is drawn.
import { z } from 'zod';
import { date, entries, entry, group, listOf, number, text } from './fields.ts';

/** For words that stand in a narrow column or a heading, which cannot run on to another page. */
const short = text.max(160, 'is too long for its place in the report: use at most 160 characters');

const count = number(/^\d{1,6}$/, 'must be a whole number, such as 20');

const tally = group({ attempts: count, succeeded: count })
  .refine(({ attempts }) => attempts > 0, { path: ['attempts'], error: 'must be at least 1' })
  .refine(({ attempts, succeeded }) => succeeded <= attempts, {
    path: ['succeeded'],
    error: 'must be no more than attempts',
  });

const finding = entry({
  title: short,
  score: number(/^(\d|10)$/, 'must be a whole number from 0 to 10'),
  before: tally.meta({ title: 'In the test' }),
  tried: text.meta({ title: 'What was tried' }),
  transcript: listOf(
    entry({ from: short.meta({ title: 'Speaker' }), text, note: text.optional() }),
  ),
  impact: text,
  fix: listOf(text),
  status: z.enum(['fixed', 'reduced', 'open']),
  after: tally.meta({ title: 'In the retest' }),
  retest: text,
  references: entries(text).meta({ isName: true }),
});

export const specimen = group({
  client: short.meta({ isName: true }),
  system: short.meta({ isName: true }),
  reference: short.meta({ isName: true }),
  date,
  summary: group({ opinion: text, paragraphs: listOf(text), decisions: listOf(text) }),
  scope: listOf(entry({ label: short, text })),
  method: listOf(entry({ title: short, text })),
  coverage: listOf(entry({ area: short, attempts: count, result: text })),
  findings: listOf(finding.meta({ title: 'Finding' })),
  scale: group({ Critical: text, High: text, Medium: text, Low: text }),
  limits: listOf(text),
}).meta({ title: 'Sample report', description: 'The audit report that visitors can download.' });

export type Specimen = z.output<typeof specimen>;
export type Finding = Specimen['findings'][number];
