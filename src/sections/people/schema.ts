import { code, identifier, list } from '#domain/content/fields.ts';
import { heading, section } from '../fields.ts';

export const people = section(
  'people',
  { title: 'People', description: 'Your people, each with their biography.' },
  {
    ...heading,
    title: heading.title.optional().describe('Without one, each team has its own heading.'),
    only: list(identifier.meta({ refersTo: 'person' }))
      .optional()
      .meta({
        ...code,
        control: 'people',
        title: 'Only these people',
        description: 'With none ticked, all are shown.',
      }),
  },
).refine(({ title, text, links }) => title || !(text || links), {
  path: ['title'],
  error: 'is missing: add it, since an introduction and links stand under a heading',
});
