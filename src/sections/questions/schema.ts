import { heading, items, markdown, section, title } from '../fields.ts';

export const questions = section(
  'questions',
  { title: 'Questions', description: 'Questions with their answers in view, two abreast.' },
  {
    ...heading,
    items: items({
      title: title.meta({ title: 'Question' }),
      text: markdown.meta({ title: 'Answer' }),
    }),
  },
);
