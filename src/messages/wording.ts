// The interface messages of the document's language. They arrive as data, a part at a time, so
// read `t` while rendering or handling an event, and never while a module loads.
import type * as english from './en/index.ts';

export type Messages = typeof english;

export type Part = keyof Messages;

type AnyWords<Wording> = Wording extends string
  ? string
  : { readonly [Key in keyof Wording]: AnyWords<Wording[Key]> };

/** A part in another language. The build checks its placeholders. */
export type Translation<Name extends Part> = AnyWords<Messages[Name]>;

export const t = {} as Messages;

export function addMessages(parts: Partial<Messages>): void {
  Object.assign(t, parts);
}
