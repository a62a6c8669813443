import { t } from '#messages/wording.ts';

const hour = 60;
const day = 24 * hour;

function ageOf(moment: number): string {
  const words = new Intl.RelativeTimeFormat(t.language.locale);
  const minutes = Math.max(1, (Date.now() - moment) / 60_000);
  if (minutes >= day) return words.format(-Math.round(minutes / day), 'day');
  if (minutes >= hour) return words.format(-Math.round(minutes / hour), 'hour');
  return words.format(-Math.round(minutes), 'minute');
}

/** When a list was fetched, by the visitor's clock and in the Swiss form. */
export function describeFetch(moment: number): Record<'date' | 'time' | 'age', string> {
  const [date = '', time = ''] = [
    { dateStyle: 'medium' } as const,
    { timeStyle: 'short' } as const,
  ].map((style) => new Date(moment).toLocaleString('de-CH', style));
  return { date, time, age: ageOf(moment) };
}
