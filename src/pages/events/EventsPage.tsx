import type { JSX } from 'react';
import { EventList, type EventCard } from '#features/events/EventList.tsx';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './EventsPage.css.ts';

export interface EventsProps {
  events: EventCard[];
}

export default function EventsPage({ events }: EventsProps): JSX.Element {
  const t = useMessages();
  return (
    <>
      <PageHeader title={t.event.list.title} lead={t.event.list.lead} />
      <div className={styles.list}>
        <EventList events={events} heading="h2" />
      </div>
    </>
  );
}
