import { z } from 'zod';
import { line } from '#domain/content/fields.ts';
import { buttons, markdown, picture as file, section, title } from '../fields.ts';

export const picture = section(
  'picture',
  { title: 'Picture and text', description: 'A picture, shown whole, beside a few paragraphs.' },
  {
    title,
    text: markdown,
    buttons,
    picture: file,
    alt: line.optional().meta({
      title: 'What the picture shows',
      description: 'For those who cannot see it. Leave it out if the picture only decorates.',
    }),
    caption: line.optional().meta({ title: 'Caption' }),
    side: z
      .enum(['right', 'left'])
      .default('right')
      .meta({ isShared: true, title: 'Side of the picture' }),
  },
);
