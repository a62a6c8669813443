import type { Messages } from '#messages/wording.ts';

/** Dates are yyyy-mm-dd until they are shown. 2025-10-30 gives 30.10.2025. */
export const shortDate = (date: string, separator = '.'): string =>
  date.split('-').reverse().join(separator);

/** 2025-10-30 gives October 30, 2025. Not for pages: it costs a slow phone tens of milliseconds. */
export const spellDate = (
  t: Messages,
  date: string,
  dateStyle: 'long' | 'medium' = 'long',
): string => new Date(date).toLocaleDateString(t.language.locale, { dateStyle, timeZone: 'UTC' });
