import { identifier } from '#domain/content/fields.ts';
import { count, heading, section } from '../fields.ts';

export const posts = section(
  'posts',
  { title: 'Posts', description: 'The latest posts, or those of one category.' },
  {
    ...heading,
    title: heading.title.optional().describe('Without one, that of the list of posts.'),
    category: identifier
      .optional()
      .meta({ control: 'category', refersTo: 'category', title: 'Category' }),
    count,
  },
);
