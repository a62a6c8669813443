import type { JSX } from 'react';
import type { InLanguage } from '#domain/content.ts';
import { SampleMark } from '#ui/Avatar.tsx';
import { tightStack } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note, subheading } from '#ui/text.css.ts';
import { Ended, type Ending } from './Ended.tsx';
import * as styles from './events.css.ts';

export interface EventCard extends InLanguage<Ending> {
  path: string;
  name: string;
  summary: string;
  sample: boolean;
  date: string;
  /** With its year. */
  month: string;
  /** The hours and the venue. */
  details: string;
}

interface EventListProps {
  events: EventCard[];
  heading: 'h2' | 'h3';
}

export function EventList({ events, heading: Heading }: EventListProps): JSX.Element {
  const t = useMessages();
  return (
    <ul>
      {events.map((event) => (
        <li key={event.path} className={styles.entry}>
          <time className={styles.date} dateTime={event.date}>
            <span className={styles.day}>{Number(event.date.slice(-2))}</span> {event.month}
          </time>
          <div className={tightStack} lang={event.lang}>
            <Heading className={subheading}>
              <Link className={styles.link} to={event.path}>
                {event.name}
              </Link>
            </Heading>
            <p>{event.summary}</p>
            <p className={note}>{event.details}</p>
          </div>
          <div className={styles.state}>
            <Ended of={event}>{t.event.ended}</Ended>
            <SampleMark of={event} />
            {event.endsAt && (
              <div className={styles.open} data-until={event.endsAt}>
                {t.event.open}
              </div>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
