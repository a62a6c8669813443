import { z } from 'zod';
import { checkFields, describeProblem } from '#domain/lead-checks.ts';
import { leadKinds, type Lead } from '#domain/lead.ts';
import { contact } from '#messages/en/contact.ts';

export interface Refusal {
  error: string;
  field?: string;
}

const text = z.string('must be text').trim();
const number = z.number('must be a number');

const schema: z.ZodType<Lead> = z.object(
  {
    id: z.guid('must be a UUID'),
    kind: z.enum(leadKinds, `must be one of ${leadKinds.join(', ')}`),
    // An absent field gets the form's own message, from checkFields.
    firstName: text.default(''),
    lastName: text.default(''),
    companyName: text.default(''),
    email: text.default(''),
    message: text.optional(),
    page: text.regex(/^\/[^#]*$/, 'must be a path with no fragment'),
    submittedAt: z.iso.datetime({ offset: true, error: 'must be an ISO 8601 date and time' }),
    assessment: z
      .object(
        {
          source: z.enum(['sample', 'self'], 'must be sample or self'),
          url: text.optional(),
          answers: text.optional(),
          scores: z.record(z.string(), number, 'must be an object').optional(),
          overall: number.optional(),
        },
        'must be an object',
      )
      .optional(),
  },
  'must be a JSON object',
);

/** A request's body as a lead, or the first reason why it is not one. */
export function parseLead(body: Uint8Array): Lead | Refusal {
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
  return problem ? { error: describeProblem(problem, contact), field: problem.field } : result.data;
}
