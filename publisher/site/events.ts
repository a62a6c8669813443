// What the pages show of events, and how a stored page learns that one has ended.
import { shortDate, spellDate } from '#domain/dates.ts';
import { paths } from '#domain/paths.ts';
import type { SiteData } from '#domain/site.ts';
import type { EventCard } from '#features/events/EventList.tsx';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import type { EventProps } from '#pages/event/EventPage.tsx';
import { isOwnAddress, type Content } from '../content/content.ts';
import { eventHours, listsEvents, type EventSource } from '../content/events.ts';
import { langOf } from './languages.ts';
import type { Site } from './site.ts';

const registrationOf = ({ registerUrl }: EventSource): string => registerUrl ?? '#register';

export const eventDescription = (
  t: Messages,
  { name, summary, date, venue }: EventSource,
): string => fill(t.build.eventDescription, { name, summary, venue, date: shortDate(date) });

export function eventProps({ content, portray }: Site, event: EventSource, at: string): EventProps {
  const t = content.messages;
  const { file, slug, path, originalName, ...shown } = event;
  return {
    event: {
      ...shown,
      speakers: event.speakers.map(portray),
      spelledDate: spellDate(t, event.date),
      hours: eventHours(t, event, 'long'),
      registerUrl: registrationOf(event),
      calendar: `${at}.ics`,
    },
    registration: event.registerUrl ? undefined : { id: slug, name: originalName },
    list: content.events.length > 1 && listsEvents(content) ? paths.events : undefined,
    services: isOwnAddress(content, paths.services) ? paths.services : undefined,
  };
}

export function eventCards(content: Content, events: EventSource[] = content.events): EventCard[] {
  const t = content.messages;
  const month = new Intl.DateTimeFormat(t.language.locale, {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return events.map((event) => {
    const { path, name, summary, date, venue, sample, ended, endsAt } = event;
    const details = `${eventHours(t, event, 'short')} · ${venue}`;
    const lang = langOf(content, event.file);
    const when = { date, month: month.format(new Date(date)) };
    return { path, name, summary, details, sample, ended, endsAt, lang, ...when };
  });
}

/** What the banner and the header say of the next event, or else of the latest. */
export function eventNews({ events: [event], messages: t }: Content): SiteData['event'] {
  if (!event) return undefined;
  const { name, date, summary, path, ended, endsAt } = event;
  const announcement = [name, spellDate(t, date, 'medium'), summary].join(' · ');
  const open = { announcement, registerUrl: registrationOf(event), endsAt };
  return { name, path, open: ended ? undefined : open };
}

/** early.ts lists the times that have passed in the root's data-ended, and this does the rest. */
export const endingCss = (endings: number[]): string =>
  endings
    .map((time) => {
      const root = `[data-ended~="${time}"]`;
      return `${root} [data-until="${time}"]{display:none}${root} [data-after="${time}"]{display:block}`;
    })
    .join('');
