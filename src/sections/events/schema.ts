import { count, heading, section } from '../fields.ts';

export const events = section(
  'events',
  { title: 'Events', description: 'The events that have not ended, soonest first.' },
  {
    ...heading,
    title: heading.title.optional().describe('Without one, that of the list of events.'),
    count,
  },
);
