import type { English } from './english.d.ts';

/** One language's interface messages. A browser has only the parts that it has needed so far. */
export type Messages = English;

export type Part = keyof Messages;
