import { checkFields, type FieldProblem } from '#domain/lead-checks.ts';
import { fieldRules } from '#domain/lead-fields.ts';
import { leadSchema } from '#domain/lead-schema.ts';
import type { Lead } from '#domain/lead.ts';

interface Refusal {
  error: string;
  field?: string;
}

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

  const result = leadSchema.safeParse(json);
  if (!result.success) {
    const { path = [], message } = result.error.issues[0] ?? {};
    const field = path.join('.') || undefined;
    return { error: `${field ?? 'The request'} ${message}`, field };
  }

  const [problem] = checkFields(result.data);
  return problem ? { error: inEnglish(problem), field: problem.field } : result.data;
}
