import { heading, section } from '../fields.ts';

export const testimonials = section(
  'testimonials',
  { title: 'Testimonials', description: 'Your testimonials, one at a time.' },
  heading,
);
