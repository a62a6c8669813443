// Values that last as long as the tab does, through reloads and restores. No other tab sees them.
import { site } from '#ui/document-data.ts';

/** What the browser refused to store, which then lasts as long as the page. */
const unsaved = new Map<string, unknown>();

/** Sites under one origin stay apart. */
const keyOf = (name: string): string => `${name}:${site.root}/`;

/** A value of another version counts as absent. */
export function readFromTab<Value extends { version: 1 }>(name: string): Value | undefined {
  try {
    const value = unsaved.get(name) ?? JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '');
    return value.version === 1 ? value : undefined;
  } catch {
    return undefined;
  }
}

/** False if a reload would lose it. */
export function keepInTab(name: string, value: { version: 1 }): boolean {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
