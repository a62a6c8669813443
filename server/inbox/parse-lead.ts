import { z } from 'zod';
import { checkFields, type FieldProblem } from '#domain/lead-checks.ts';
import { fieldNames, fieldRules, type LeadField } from '#domain/lead-fields.ts';
import { leadKinds, sourceLimits, type Lead } from '#domain/lead.ts';

interface Refusal {
  error: string;
  field?: string;
}

/** In characters. With the fields' own limits, they bound what one post can write. */
const limits = { address: 2048, short: 200, scores: 20 };

const text = z.string('must be text').trim();
const number = z.number('must be a number');
const textUpTo = (limit: number): z.ZodString =>
  text.max(limit, `must have at most ${limit} characters`);

const hasAtMost = (count: number) => (record: object) => Object.keys(record).length <= count;

// An absent field gets the form's own message, from checkFields.
const fields = Object.fromEntries(
  fieldNames.map((name) => [
    name,
    fieldRules[name].isOptional ? text.optional() : text.default(''),
  ]),
) as Record<LeadField, z.ZodDefault<z.ZodString>>;

const assessment = z.object(
  {
    source: z.enum(['sample', 'self'], 'must be sample or self'),
    url: textUpTo(limits.address).optional(),
    answers: textUpTo(limits.short).optional(),
    scores: z
      .record(textUpTo(limits.short), number, 'must be an object with short names')
      .refine(hasAtMost(limits.scores), `must have at most ${limits.scores} entries`)
      .optional(),
    overall: number.optional(),
  },
  'must be an object',
);

const sourceText = text.transform((value) => value.slice(0, sourceLimits.characters));

const source = z.object({
  landingPage: sourceText,
  referrer: sourceText.optional(),
  utm: z
    .record(textUpTo(sourceLimits.characters), sourceText)
    .refine(hasAtMost(sourceLimits.tags))
    .optional(),
});

const schema: z.ZodType<Lead> = z.object(
  {
    id: z.guid('must be a UUID'),
    kind: z.enum(leadKinds, `must be one of ${leadKinds.join(', ')}`),
    ...fields,
    page: textUpTo(limits.address).regex(/^\/[^#]*$/, 'must be a path with no fragment'),
    submittedAt: z.iso
      .datetime({ offset: true, error: 'must be an ISO 8601 date and time' })
      .max(limits.short, 'must be an ISO 8601 date and time'),
    assessment: assessment.optional(),
    // The visitor cannot correct these three, so an odd one is cut or left out, and costs no lead.
    language: textUpTo(35).optional().catch(undefined),
    source: source.optional().catch(undefined),
    trap: z
      .string()
      .transform((value) => value.slice(0, limits.short) || undefined)
      .optional()
      .catch(undefined),
  },
  'must be a JSON object',
);

/** Worded as the form words it, since an English form shows it. */
function inEnglish(problem: FieldProblem): string {
  const { field, code } = problem;
  const name = field === 'email' ? 'email address' : field.replace(/[A-Z]/g, ' $&').toLowerCase();
  if (code === 'tooLong') {
    const { limit } = fieldRules[field];
    return `Please shorten your ${name} to ${limit} characters (it has ${problem.length})`;
  }
  return code === 'missing'
    ? `Please enter your ${name}`
    : 'Please enter a valid email address (e.g., name@example.com)';
}

/** A request's body as a lead, or the first reason why it is not one. */
export function parseLead(body: ArrayBuffer): Lead | Refusal {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    return { error: 'The request must be JSON in UTF-8' };
  }

  const result = schema.safeParse(json);
  if (!result.success) {
    const { path = [], message } = result.error.issues[0] ?? {};
    const field = path.join('.') || undefined;
    return { error: `${field ?? 'The request'} ${message}`, field };
  }

  const [problem] = checkFields(result.data);
  return problem ? { error: inEnglish(problem), field: problem.field } : result.data;
}
