import { z } from 'zod';
import { flag, group, line, number } from '#domain/content/fields.ts';
import { riskLevels } from '#domain/risk.ts';
import { buttons, items, links, markdown, picture, section, title } from '../fields.ts';

const finding = group({
  title,
  level: z.enum(riskLevels).meta({ isShared: true, title: 'Risk level' }),
  score: number(/^(\d(\.\d+)?|10)$/, 'must be from 0 to 10').meta({ title: 'Score' }),
  attack: line.meta({ title: 'Attack' }),
  result: line.meta({ title: 'Result' }),
  fix: line.meta({ title: 'Fix' }),
});

const sheet = group({
  label: line.optional().meta({ title: 'Small line above' }),
  title,
  items: items({ title: line.meta({ title: 'Name' }), text: line.meta({ title: 'Value' }) }),
  links: links.optional().meta({ title: 'Links' }),
});

export const hero = section(
  'hero',
  { title: 'Opening', description: 'The top of the page, with its main heading.' },
  {
    label: line.optional().meta({ title: 'Small line above' }),
    title,
    large: flag.meta({ title: 'Very large heading', description: 'Each sentence gets a line.' }),
    text: markdown.optional(),
    buttons,
    links: links.optional().meta({ title: 'Links under the buttons' }),
    finding: finding.optional().meta({ title: 'An example finding beside it' }),
    sheet: sheet.optional().meta({ title: 'A sheet of facts beside it' }),
    picture: picture.optional().meta({ title: 'A picture beside it' }),
  },
).refine((given) => [given.finding, given.sheet, given.picture].filter(Boolean).length < 2, {
  error: 'has room for one of finding, sheet and picture: remove the others',
});
