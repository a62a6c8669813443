import { Temporal } from 'temporal-polyfill';
import type { Conference } from '#domain/content.ts';

/** The moment at which the event starts or ends, by the clocks at its venue. */
export const eventTime = (event: Conference, edge: 'starts' | 'ends'): Temporal.ZonedDateTime =>
  Temporal.PlainDateTime.from(`${event.date}T${event[edge]}`).toZonedDateTime(event.timeZone);
