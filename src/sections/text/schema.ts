import { line } from '#domain/content/fields.ts';
import { buttons, markdown, section, title } from '../fields.ts';

export const text = section(
  'text',
  { title: 'Text', description: 'Paragraphs, lists or a table, beside a heading.' },
  {
    title,
    motto: line
      .optional()
      .meta({ title: 'Opening line', description: 'Set large, in the accent.' }),
    text: markdown,
    buttons,
  },
);
