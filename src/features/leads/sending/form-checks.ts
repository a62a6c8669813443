import { checkField, checkTyped, describeProblem } from '#domain/lead-checks.ts';
import { cleanEmail } from '#domain/lead-email.ts';
import { isLeadField, type LeadField } from '#domain/lead-fields.ts';
import { messages } from '#ui/document-data.ts';
import type { Refusal } from '#outbox/delivery.ts';
import type { Draft } from '../form/draft.ts';

export type FieldErrors = Partial<Record<LeadField, string>>;

export const controlOf = (form: HTMLFormElement, field: LeadField): HTMLInputElement =>
  form.elements.namedItem(field) as HTMLInputElement;

/** Cleans the address, in the form too, then names each problem and goes to the first. */
export function checkForm(
  form: HTMLFormElement,
  raw: Draft['typed'],
): { typed: Draft['typed']; errors?: FieldErrors } {
  const email = controlOf(form, 'email');
  email.value = cleanEmail(email.value);
  const typed = { ...raw, email: cleanEmail(raw.email ?? '') };
  const problems = checkTyped(typed);
  if (!problems[0]) return { typed };
  controlOf(form, problems[0].field).focus();
  const errors = problems.map((problem) => [
    problem.field,
    describeProblem(problem, messages.fieldProblems),
  ]);
  return { typed, errors: Object.fromEntries(errors) };
}

/** The one problem that is worth an interruption while the visitor types. */
export function lengthError({ name, value }: HTMLInputElement): string | undefined {
  const problem = isLeadField(name) ? checkField(name, value) : undefined;
  return problem?.code === 'tooLong' ? describeProblem(problem, messages.fieldProblems) : undefined;
}

export function refusalText({ field, code, message }: Refusal): string {
  // Only our own inbox gives a message, and always in English.
  if (message && messages.language.locale.startsWith('en')) return message;
  return messages.outbox.refusals[code ?? (field === 'email' ? 'invalidEmail' : 'other')];
}
