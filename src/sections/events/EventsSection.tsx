import type { JSX } from 'react';
import { EventList } from '#features/events/EventList.tsx';
import { useMessages } from '#ui/site-context.ts';
import type { SectionProps } from '../context.ts';
import { Band } from '../parts.tsx';

export default function EventsSection(props: SectionProps<'events'>): JSX.Element {
  const t = useMessages();
  return (
    <Band {...props} title={props.title ?? t.event.list.title}>
      <EventList events={props.entries} heading="h3" />
    </Band>
  );
}
