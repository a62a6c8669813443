// All that a lead holds. The inbox checks posts by it, and its types are everyone's: see lead.ts.
import { z } from 'zod';
import { fieldNames, fieldRules, type LeadFields } from './lead-fields.ts';
import { leadKinds, sourceLimits } from './lead.ts';

/** In characters. With the fields' own limits, they bound what one post can write. */
const limits = { address: 2048, short: 200, scores: 20, roles: 10 };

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
) as {
  [Name in keyof LeadFields]-?: undefined extends LeadFields[Name]
    ? z.ZodOptional<z.ZodString>
    : z.ZodDefault<z.ZodString>;
};

// The class and roles are keys of `aiAct` in the messages. One that is unknown here costs no lead.
const aiAct = z.object(
  {
    class: textUpTo(limits.short),
    roles: z.array(textUpTo(limits.short)).max(limits.roles),
    isProvisional: z.boolean(),
    isPossiblyProhibited: z.boolean(),
  },
  'must be an object',
);

const assessment = z.object(
  {
    source: z.enum(['sample', 'self'], 'must be sample or self'),
    url: textUpTo(limits.address).optional(),
    /** What follows `#answers=` in the result's link. */
    answers: textUpTo(limits.address).optional(),
    /** The name that the visitor gave the system. */
    system: textUpTo(limits.short).optional(),
    aiAct: aiAct.optional(),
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
  /** A path, with no query or fragment. */
  landingPage: sourceText,
  /** The host of the site that linked here. */
  referrer: sourceText.optional(),
  /** Campaign tags by their full names, such as `utm_source`. */
  utm: z
    .record(textUpTo(sourceLimits.characters), sourceText)
    .refine(hasAtMost(sourceLimits.tags))
    .optional(),
});

export const leadSchema = z.object(
  {
    /** Made in the browser, and kept through every retry. */
    id: z.guid('must be a UUID'),
    kind: z.enum(leadKinds, `must be one of ${leadKinds.join(', ')}`),
    ...fields,
    page: textUpTo(limits.address).regex(/^\/[^#]*$/, 'must be a path with no fragment'),
    submittedAt: z.iso
      .datetime({ offset: true, error: 'must be an ISO 8601 date and time' })
      .max(limits.short, 'must be an ISO 8601 date and time'),
    assessment: assessment.optional(),
    /** What a registration is for: the last part of the event's address, and its name. */
    event: z
      .object({ id: textUpTo(limits.short), name: sourceText }, 'must be an object')
      .optional(),
    // The visitor cannot correct these three, so an odd one is cut or left out, and costs no lead.
    language: textUpTo(35).optional().catch(undefined),
    source: source.optional().catch(undefined),
    /** A field that people never meet. It is present only when something has filled it. */
    trap: z
      .string()
      .transform((value) => value.slice(0, limits.short) || undefined)
      .optional()
      .catch(undefined),
  },
  'must be a JSON object',
);
