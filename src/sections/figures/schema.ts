import { line } from '#domain/content/fields.ts';
import { heading, items, markdown, section } from '../fields.ts';

export const figures = section(
  'figures',
  { title: 'Figures', description: 'Numbers or dates, set large along a scale.' },
  {
    ...heading,
    items: items({
      value: line.meta({ title: 'Figure', description: 'Short, such as 12 or 2 weeks.' }),
      title: line.meta({ title: 'What it counts' }),
      text: markdown.optional().meta({ title: 'Note or source' }),
    }),
  },
);
