import { number } from '#domain/content/fields.ts';
import { heading, section } from '../fields.ts';

export const events = section(
  'events',
  { title: 'Events', description: 'The events that have not ended, soonest first.' },
  {
    ...heading,
    title: heading.title.optional().describe('Without one, that of the list of events.'),
    count: number(/^([1-9]|1[0-2])$/, 'must be from 1 to 12')
      .prefault('3')
      .meta({ title: 'How many' }),
  },
);
