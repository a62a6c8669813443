import { flag } from '#domain/content/fields.ts';
import { heading, section } from '../fields.ts';

export const audiences = section(
  'audiences',
  { title: 'Kinds of client', description: 'A card for each of your kinds of client.' },
  { ...heading, detailed: flag.meta({ title: 'With their bullet points' }) },
);
