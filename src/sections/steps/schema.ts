import { heading, items, markdown, section, title } from '../fields.ts';

export const steps = section(
  'steps',
  { title: 'Steps', description: 'Numbered steps that hang from the plumb line.' },
  {
    ...heading,
    items: items({
      title,
      text: markdown,
      youGive: markdown.optional().meta({ title: 'What the client provides' }),
      youGet: markdown.optional().meta({ title: 'What the client receives' }),
    }),
  },
);
