// Checks a file's fields against their schema, and words what is wrong for the owner.
import type { z } from 'zod';
import { fieldName } from '#domain/content/problem.ts';
import { idOf, isGroup } from '#domain/content/words.ts';
import { splitMessage, type Problems } from './problems.ts';
import { placeIn, type FieldPath, type Yaml } from './yaml.ts';

const typeNames: Partial<Record<string, string>> = {
  string: 'text',
  array: 'a list, with each entry on a line that starts with a dash',
  object: 'a group of fields, each on its own line as `field: value`',
};

/** Plain words for the mistakes that any field can have. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type')
    return `must be ${typeNames[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  return undefined;
}

type Complaint = [path: FieldPath, state: string, cure?: string];

/** A schema's message is either a rule ("must be…") or a fault with its cure ("is empty: write…"). */
function complaintsOf(issue: z.core.$ZodIssue): Complaint[] {
  const { path, input, message } = issue;
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => [[...path, key], 'is not a known field', message]);
  if (input === undefined && issue.code !== 'custom')
    return [
      path.length > 0 ? [path, 'is missing', 'add it'] : [path, 'is empty', 'add its fields'],
    ];
  if (!message.startsWith('must ')) return [[path, ...splitMessage(message)]];
  const shown = typeof input === 'string' && JSON.stringify(input.replace(/(.{60}).+/s, '$1…'));
  return [[path, shown ? `is ${shown}` : 'cannot be used', `it ${message}`]];
}

/** The same entry in a value whose lists may be in another order, as a translation's are. */
export function matchingPath(path: FieldPath, from: unknown, to: unknown): FieldPath {
  const [key, ...rest] = path;
  if (key === undefined) return [];
  const entry = Object(from)[key];
  const id = isGroup(entry) && idOf(entry);
  const index = id && Array.isArray(to) ? to.findIndex((each) => idOf(each) === id) : -1;
  // An id that is given twice is blamed where it is repeated.
  const match = index < 0 || idOf(Object(to)[key]) === id ? key : index;
  return [match, ...matchingPath(rest, entry, Object(to)[match])];
}

/** Gives what the schema sees of a file's value. */
type Complete = (value: unknown) => unknown;

function check<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  complete: Complete,
): { data?: Value; complaints: Complaint[] } {
  const whole = complete(value);
  const { data, error } = schema.safeParse(whole, { error: plainMessage, reportInput: true });
  const complaints = (error?.issues ?? [])
    .flatMap(complaintsOf)
    .map(([path, ...words]): Complaint => [matchingPath(path, whole, value), ...words]);
  return { data, complaints };
}

/**
 * After a date, a link or an id, a # starts a remark. In a name such as Fund # 2 AG it may not.
 * The fields at risk are those that would take any words, so each is tried with some.
 */
function cutFields<Value>(schema: z.ZodType<Value>, yaml: Yaml, complete: Complete): FieldPath[] {
  // Under another id, a translation's entry would not be looked at.
  const remarked = yaml.remarked.filter((path) => path.at(-1) !== 'id');
  if (remarked.length === 0) return [];
  const trial = structuredClone(yaml.value);
  for (const path of remarked) {
    const parent = path.slice(0, -1).reduce((inner, key) => Object(inner)[key], trial);
    Object(parent)[path.at(-1) ?? ''] = 'Any words\nat all';
  }
  // A list may be written as one value, and is then refused by its first entry.
  const refused = new Set(
    check(schema, trial, complete).complaints.flatMap(([path]) => [
      fieldName(path),
      fieldName(path).replace(/\[1\]$/, ''),
    ]),
  );
  return remarked.filter((path) => !refused.has(fieldName(path)));
}

/** The checked value, or nothing once its mistakes have been added to `problems`. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  yaml: Yaml,
  problems: Problems,
  complete: Complete = (same) => same,
): Value | undefined {
  const { data, complaints } = check(schema, yaml.value, complete);
  const cut = cutFields(schema, yaml, complete);
  const cure = 'put the value in "quotes", or the remark on a line of its own';
  const cutNames = new Set(cut.map(fieldName));
  for (const [path, state, ownCure] of [
    ...cut.map((path): Complaint => [path, 'is cut off at its #', cure]),
    ...complaints.filter(([path]) => !cutNames.has(fieldName(path))),
  ]) {
    problems.error(placeIn(yaml, path), `${fieldName(path) || 'the file'} ${state}`, ownCure);
  }
  return cut.length === 0 ? data : undefined;
}
