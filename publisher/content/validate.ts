import type { z } from 'zod';
import type { Problems } from './problems.ts';

const kinds: Record<string, string> = {
  string: 'text',
  array: 'a list, with each entry on a line that starts with a dash',
  object: 'a group of fields, each on its own line as `field: value`',
};

/** Plain words for the mistakes that any field can have. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') return `must be ${kinds[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  return undefined;
}

/** Entries are counted from 1, as a reader would: `speakers[2].role`. */
const fieldName = (path: PropertyKey[]): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '') || 'the file';

function complaintsOf(issue: z.core.$ZodIssue): [path: PropertyKey[], complaint: string][] {
  const { path, input, message } = issue;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => [[...path, key], `is not a known field: ${message}`]);
  }
  if (input === undefined && issue.code !== 'custom')
    return [[path, path.length > 0 ? 'is missing: add it' : 'is empty: add its fields']];
  const given = input && typeof input !== 'object' ? ` (it is ${JSON.stringify(input)})` : '';
  return [[path, message + given]];
}

/** The checked value, or nothing once its mistakes have been added to `problems`. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  source: { file: string; lineOf?: (path: PropertyKey[]) => number | undefined },
  problems: Problems,
): Value | undefined {
  const result = schema.safeParse(value, { error: plainMessage, reportInput: true });
  for (const [path, complaint] of result.error?.issues.flatMap(complaintsOf) ?? []) {
    const message = `${fieldName(path)} ${complaint}.`;
    problems.error({ file: source.file, line: source.lineOf?.(path), message });
  }
  return result.data;
}
