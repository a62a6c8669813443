import { heading, items, markdown, section, title } from '../fields.ts';

export const reasons = section(
  'reasons',
  {
    title: 'Reasons',
    description: 'A keyword and a sentence each, in a row that turns by itself.',
  },
  { ...heading, items: items({ title: title.meta({ title: 'Keyword' }), text: markdown }) },
);
