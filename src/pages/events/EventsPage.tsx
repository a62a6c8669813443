import type { JSX } from 'react';
import { EventList, type EventCard } from '#features/events/EventList.tsx';
import { pageBody } from '#ui/layout.css.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';

export interface EventsProps {
  events: EventCard[];
}

export default function EventsPage({ events }: EventsProps): JSX.Element {
  const t = useMessages();
  return (
    <>
      <PageHeader title={t.event.list.title} lead={t.event.list.lead} />
      <div className={pageBody}>
        <EventList events={events} heading="h2" />
      </div>
    </>
  );
}
