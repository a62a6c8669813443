import { bullets, heading, items, markdown, section, title } from '../fields.ts';

export const accordion = section(
  'accordion',
  { title: 'Folding list', description: 'Headings that open to show their text.' },
  { ...heading, items: items({ title, text: markdown, bullets: bullets.optional() }) },
);
