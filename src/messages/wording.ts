// The interface messages of the document's language. They arrive as data, a part at a time, so
// read `t` while rendering or handling an event, and never while a module loads.
import type { English } from './english.d.ts';

export type Messages = English;

export type Part = keyof Messages;

export const t = {} as Messages;

export function addMessages(parts: Partial<Messages>): void {
  Object.assign(t, parts);
}
