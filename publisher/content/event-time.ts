import { Temporal } from 'temporal-polyfill';
import type { Conference } from '#domain/content.ts';
import type { Messages } from '#messages/wording.ts';

/** The moment at which the event starts or ends, by the clocks at its venue. */
export const eventTime = (event: Conference, edge: 'starts' | 'ends'): Temporal.ZonedDateTime =>
  Temporal.PlainDateTime.from(`${event.date}T${event[edge]}`).toZonedDateTime(event.timeZone);

/** Such as 17:00-19:30 Central European Standard Time, or 17:00-19:30 GMT+1. */
export function eventHours(t: Messages, event: Conference, timeZoneName: 'long' | 'short'): string {
  const format = new Intl.DateTimeFormat(t.language.locale, {
    timeZone: event.timeZone,
    timeZoneName,
  });
  const parts = format.formatToParts(eventTime(event, 'starts').epochMilliseconds);
  return `${event.starts}-${event.ends} ${parts.find(({ type }) => type === 'timeZoneName')?.value}`;
}
