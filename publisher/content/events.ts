// A YAML file in events/ becomes a page at the address of its name.
import { posix } from 'node:path';
import { Temporal } from 'temporal-polyfill';
import type { Conference } from '#domain/content.ts';
import { eventPath, paths } from '#domain/paths.ts';
import type { Messages } from '#messages/wording.ts';
import { isOwnAddress, type Content } from './content.ts';
import { slugOf } from './slug.ts';

export interface EventSource extends Conference {
  /** The original's path from the content folder, such as events/a.yaml. */
  file: string;
  /** Calendars and registrations know the event by this. */
  slug: string;
  path: string;
  /** In the first language, which is the owner's. */
  originalName: string;
  /** In milliseconds. Absent once it has ended, and for a sample, which never does. */
  endsAt?: number;
}

type EventFiles = Record<string, Conference | undefined>;

export const eventSlugOf = (file: string): string => slugOf(posix.basename(file, '.yaml'));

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

/** Those to come, soonest first, and then the others, latest first. */
export function eventsAt(now: Date, files: EventFiles = {}, originals = files): EventSource[] {
  const events = Object.entries(files).flatMap(([file, event]): EventSource[] => {
    if (!event) return [];
    const slug = eventSlugOf(file);
    const end = event.sample ? undefined : eventTime(event, 'ends').epochMilliseconds;
    const ended = event.ended || (end !== undefined && end <= now.getTime());
    const originalName = originals[file]?.name ?? event.name;
    const endsAt = ended ? undefined : end;
    return [{ ...event, file, slug, path: eventPath(slug), originalName, ended, endsAt }];
  });
  events.sort((a, b) =>
    Temporal.ZonedDateTime.compare(eventTime(a, 'starts'), eventTime(b, 'starts')),
  );
  return [
    ...events.filter(({ endsAt }) => endsAt),
    ...events.filter(({ endsAt }) => !endsAt).reverse(),
  ];
}

/** Each event by the paths of its pages. /event shows the next one, or else the latest. */
export const eventPages = (events: EventSource[]): [path: string, event: EventSource][] => [
  ...events.slice(0, 1).map((event): [string, EventSource] => [paths.event, event]),
  ...events.map((event): [string, EventSource] => [event.path, event]),
];

/** When each of the events to come will end, in milliseconds and in order. */
export const endingsOf = (events: EventSource[]): number[] =>
  events.flatMap(({ endsAt }) => endsAt ?? []).sort((a, b) => a - b);

/** The list gives way to whatever the owner has put at its address. */
export const listsEvents = (content: Content): boolean =>
  content.events.length > 0 && !isOwnAddress(content, paths.events);
