import type { Messages } from '#messages/wording.ts';

/** Dates are yyyy-mm-dd until they are shown. 2025-10-30 gives 30.10.2025. */
export const shortDate = (date: string, separator = '.'): string =>
  date.split('-').reverse().join(separator);

/** A format takes far longer to make than to use, and an archive has a date for every post. */
const formats: Record<string, Intl.DateTimeFormat> = {};

/** 2025-10-30 gives October 30, 2025. Not for pages: it costs a slow phone tens of milliseconds. */
export function spellDate(
  { language: { locale } }: Messages,
  date: string,
  dateStyle: 'long' | 'medium' = 'long',
): string {
  const options = { dateStyle, timeZone: 'UTC' };
  const format = (formats[locale + dateStyle] ??= new Intl.DateTimeFormat(locale, options));
  return format.format(new Date(date));
}

/** The day at that moment in a time zone. Sweden writes its dates as yyyy-mm-dd. */
export const dayIn = (timeZone?: string, now = new Date()): string =>
  now.toLocaleDateString('sv', { timeZone });
