import { icon } from '#domain/content/fields.ts';
import { heading, items, markdown, section, target, title } from '../fields.ts';

export const cards = section(
  'cards',
  { title: 'Cards', description: 'Services or sectors, each of which may lead to a page.' },
  {
    ...heading,
    items: items({ icon: icon.optional(), title, text: markdown, link: target.optional() }),
  },
);
