import type { English } from './english.d.ts';

/** One language's interface messages. A browser has only the parts that it has needed so far. */
export type Messages = English;

export type Part = keyof Messages;

/** The form of a message that suits a count. */
export const plural = <Text extends string>(
  t: Messages,
  forms: { one: Text; other: Text },
  count: number,
): Text =>
  new Intl.PluralRules(t.language.locale).select(count) === 'one' ? forms.one : forms.other;
