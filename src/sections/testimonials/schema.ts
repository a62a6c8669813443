import { heading, section } from '../fields.ts';

export const testimonials = section(
  'testimonials',
  { title: 'Quotes', description: 'What clients say of you, one at a time.' },
  heading,
);
