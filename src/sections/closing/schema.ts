import { buttons, markdown, section, title } from '../fields.ts';

export const closing = section(
  'closing',
  { title: 'Closing', description: 'A last invitation, under the plumb line.' },
  {
    title,
    text: markdown.optional(),
    buttons: buttons.describe('Without any, one opens the contact form.'),
  },
);
