import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { isImpossibleEmail } from './lead-email.ts';
import { fieldNames, fieldRules, type LeadField, type LeadFields } from './lead-fields.ts';

export type FieldProblem =
  | { field: LeadField; code: 'missing' | 'invalidEmail' }
  | { field: LeadField; code: 'tooLong'; length: number };

const emailPattern = /^[^\s@<>(),;:"]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

export function checkField(field: LeadField, typed = ''): FieldProblem | undefined {
  const { limit, isOptional, input } = fieldRules[field];
  const value = typed.trim();
  const { length } = Array.from(value);
  if (!value) return isOptional ? undefined : { field, code: 'missing' };
  if (length > limit) return { field, code: 'tooLong', length };
  if (input.type === 'email' && !emailPattern.test(value)) return { field, code: 'invalidEmail' };
  return undefined;
}

/** What the inbox refuses, in the form's order. Never tighten it: leads wait on visitors' devices. */
export const checkFields = (fields: Partial<LeadFields>): FieldProblem[] =>
  fieldNames.flatMap((field) => checkField(field, fields[field]) ?? []);

/** What the form refuses: all that the inbox does, and addresses that no mail could reach. */
export const checkTyped = (fields: Partial<LeadFields>): FieldProblem[] =>
  fieldNames.flatMap((field) => {
    const isImpossible = field === 'email' && isImpossibleEmail(fields.email ?? '');
    return (
      checkField(field, fields[field]) ?? (isImpossible ? { field, code: 'invalidEmail' } : [])
    );
  });

export function describeProblem(problem: FieldProblem, words: Messages['fieldProblems']): string {
  const { field, code } = problem;
  if (code === 'invalidEmail') return words.invalidEmail;
  if (code === 'tooLong') {
    const { limit } = fieldRules[field];
    return fill(words.tooLong[field], { limit, length: problem.length });
  }
  const missing: Partial<Record<LeadField, string>> = words.missing;
  return missing[field] ?? '';
}
