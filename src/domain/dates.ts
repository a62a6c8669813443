import { t } from '#messages/wording.ts';

/** 30.10.2025 gives 2025-10-30. */
export const isoDate = (date: string): string => date.split('.').reverse().join('-');

/** 30.10.2025 gives October 30, 2025. Not for pages: it costs a slow phone tens of milliseconds. */
export const spellDate = (date: string, dateStyle: 'long' | 'medium' = 'long'): string =>
  new Date(isoDate(date)).toLocaleDateString(t.language.locale, { dateStyle, timeZone: 'UTC' });
