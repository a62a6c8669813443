import type { EventAttributes } from 'ics';
import { eventTime, type EventSource } from '../content/events.ts';
import { latinSlugOf } from '../content/slug.ts';
import { derived, type Output } from '../output.ts';
import type { Site } from '../site/site.ts';

/** The format allows 75 bytes a line, but the library counts letters. */
function foldByBytes(line: string): string {
  let folded = '';
  let room = 75;
  for (const letter of line) {
    const size = Buffer.byteLength(letter);
    if (size > room) {
      folded += '\r\n ';
      room = 74;
    }
    folded += letter;
    room -= size;
  }
  return folded;
}

async function writeCalendar(attributes: EventAttributes): Promise<string> {
  const { error, value } = (await import('ics')).createEvent(attributes);
  if (!value) throw new Error('The calendar file could not be written', { cause: error });
  return value
    .replace(/\r\n[ \t]/g, '')
    .split('\r\n')
    .map(foldByBytes)
    .join('\r\n');
}

export function calendar(
  { content: { firm, snapshot }, url: siteUrl }: Site,
  event: EventSource,
): Output {
  // A calendar updates an event only if its timestamp and sequence have risen, so both follow
  // the time at which the file was last changed.
  const changed = Math.round(snapshot.content.get(event.file)?.modified ?? 0);
  const start = eventTime(event, 'starts').epochMilliseconds;
  const agenda = event.agenda.map(({ time, title }) => `${time} ${title}`);
  const attributes = {
    productId: `-//${latinSlugOf(firm.name) || 'site'}//Event//EN`,
    // The same for every build, so that adding the event twice leaves one entry.
    uid: `${event.slug}@${new URL(siteUrl).hostname}`,
    timestamp: changed,
    sequence: Math.max(0, Math.floor((changed - Date.UTC(2025, 0)) / 1000)),
    start,
    end: eventTime(event, 'ends').epochMilliseconds,
    title: event.name,
    description: [event.summary, '', ...agenda].join('\n'),
    location: [event.venue, ...(event.address ?? [])].join(', '),
    url: siteUrl + event.path,
  };
  return derived(attributes, writeCalendar);
}
