import { identifier, number } from '#domain/content/fields.ts';
import { heading, section } from '../fields.ts';

export const posts = section(
  'posts',
  { title: 'Posts', description: 'The latest posts, or those of one category.' },
  {
    ...heading,
    title: heading.title.optional().describe('Without one, that of the list of posts.'),
    category: identifier
      .optional()
      .meta({ control: 'category', refersTo: 'category', title: 'Category' }),
    count: number(/^([1-9]|1[0-2])$/, 'must be from 1 to 12')
      .prefault('3')
      .meta({ title: 'How many' }),
  },
);
