// Days and months as they are where the firm is.
import { Temporal } from 'temporal-polyfill';
import type { SiteFile } from '#domain/site-file.ts';
import type { Period } from '#server/store/reports.ts';

export const localNow = ({ timeZone }: SiteFile): Temporal.ZonedDateTime =>
  Temporal.Now.zonedDateTimeISO(timeZone);

/** As yyyy-mm-dd. */
export const dayOf = (time: Temporal.ZonedDateTime): string => time.toPlainDate().toString();

export const isWorkingDay = ({ dayOfWeek }: Temporal.ZonedDateTime): boolean => dayOfWeek <= 5;

export function workingDayBefore(time: Temporal.ZonedDateTime): Temporal.ZonedDateTime {
  const before = time.subtract({ days: 1 });
  return isWorkingDay(before) ? before : workingDayBefore(before);
}

const monthName = new Intl.DateTimeFormat('en', {
  month: 'long',
  year: 'numeric',
  timeZone: 'UTC',
});

/** This month and those before it, latest first. */
export function latestMonths(site: SiteFile, count: number): Period[] {
  const first = localNow(site).with({ day: 1 }).startOfDay();
  let until = Number.MAX_SAFE_INTEGER;
  return Array.from({ length: count }, (_, months) => {
    const { year, month, epochMilliseconds: from } = first.subtract({ months });
    const period = { name: monthName.format(Date.UTC(year, month - 1)), from, until };
    until = from;
    return period;
  });
}
