// Where the visitor's answers and results are kept. Their shape is in saved.ts.
import { site } from '#features/loading/document-data.ts';
import { onWindow } from '#ui/browser-state.ts';

// A tab that still runs version 1 would overwrite its own key, so that one is not written again.
const key = (): string => `answers.v2:${site.root}/`;
const formerKey = (): string => `answers:${site.root}/`;

/** With storage blocked or full, it all lasts as long as the page does. */
let unstored: string | undefined;

export const onSavedChange = onWindow('storage', 'pageshow');

export function readSavedText(): string | null {
  try {
    return unstored ?? localStorage.getItem(key()) ?? localStorage.getItem(formerKey());
  } catch {
    return null;
  }
}

export function writeSavedText(text: string): void {
  try {
    localStorage.setItem(key(), text);
    localStorage.removeItem(formerKey());
    unstored = undefined;
  } catch {
    unstored = text;
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}
