import { icon } from '#domain/content/fields.ts';
import { heading, items, markdown, section, title } from '../fields.ts';

export const features = section(
  'features',
  { title: 'Features', description: 'Points with an icon each, two abreast beside the heading.' },
  { ...heading, items: items({ icon, title, text: markdown }) },
);
