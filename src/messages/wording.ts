// The interface messages of the document's language. They arrive as data, a part at a time, so
// read `t` while rendering or handling an event, and never while a module loads.
import * as english from './en/index.ts';

export type Messages = typeof english;

/** A file of the catalogue. */
export type Part = keyof Messages;

export const t: Messages = english;

/** Fetches the parts that have not come with the page. */
export async function loadMessages(..._parts: Part[]): Promise<void> {}
