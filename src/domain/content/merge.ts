import { merge } from 'node-diff3';

/** Joins two texts that grew from `base`, as Git would. Undefined if they changed the same lines. */
export function mergeTexts(base: string, one: string, other: string): string | undefined {
  const { conflict, result } = merge(one, base, other, { stringSeparator: '\n' });
  return conflict ? undefined : result.join('\n');
}
