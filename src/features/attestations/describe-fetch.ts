import type { Messages } from '#messages/wording.ts';

// In minutes.
const hour = 60;
const day = 24 * hour;

function ageOf(t: Messages, moment: number): string {
  const words = new Intl.RelativeTimeFormat(t.language.locale);
  const minutes = Math.max(1, (Date.now() - moment) / 60_000);
  if (minutes >= day) return words.format(-Math.round(minutes / day), 'day');
  if (minutes >= hour) return words.format(-Math.round(minutes / hour), 'hour');
  return words.format(-Math.round(minutes), 'minute');
}

/** When a list was fetched, by the visitor's clock and in the Swiss form. */
export function describeFetch(
  t: Messages,
  moment: number,
): Record<'date' | 'time' | 'age', string> {
  const date = new Date(moment).toLocaleString('de-CH', { dateStyle: 'medium' });
  const time = new Date(moment).toLocaleString('de-CH', { timeStyle: 'short' });
  return { date, time, age: ageOf(t, moment) };
}
