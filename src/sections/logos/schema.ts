import { line } from '#domain/content/fields.ts';
import { heading, items, picture, section, target } from '../fields.ts';

export const logos = section(
  'logos',
  { title: 'Logos', description: 'Clients, partners or memberships.' },
  {
    ...heading,
    items: items({
      name: line.meta({ title: 'Name', isName: true }),
      picture: picture.optional().meta({
        title: 'Logo',
        description: 'It is shown on white. Without one, the name is shown.',
      }),
      link: target.optional(),
    }),
  },
);
