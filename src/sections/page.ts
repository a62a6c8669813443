// A page that is a list of sections, as pages/NAME.yaml holds it.
import { z } from 'zod';
import { group, line, listOf } from '#domain/content/fields.ts';
import { refuseRepeatedIds } from './fields.ts';
import * as types from './types.ts';

export const mostSections = 40;

type SectionSchema = (typeof types)[keyof typeof types];

const section = z.discriminatedUnion('type', Object.values(types) as [SectionSchema], {
  error: ({ code, input }) => {
    const { type } = Object(input);
    const state = type ? `is "${type}", which is no type of section` : 'is missing';
    return code === 'invalid_union' ? `${state}: use ${Object.keys(types).join(', ')}` : undefined;
  },
});

export type Section = z.infer<typeof section>;
export type SectionOf<Type extends Section['type']> = Extract<Section, { type: Type }>;

function refuseLateHero(sections: Section[], context: z.RefinementCtx): void {
  const index = sections.findLastIndex(({ type }) => type === 'hero');
  const message = 'is a hero, which has the page’s main heading: put it first, and have only one';
  if (index > 0) context.addIssue({ code: 'custom', path: [index], message });
}

export const page = group({
  title: line.meta({
    title: 'Title',
    description: 'Shown in the browser’s tab and in search results.',
  }),
  description: line
    .optional()
    .meta({ title: 'Description', description: 'What search results and link previews say.' }),
  sections: listOf(section)
    .max(mostSections, `has more than ${mostSections} entries: spread them over two pages`)
    .superRefine(refuseRepeatedIds)
    .superRefine(refuseLateHero)
    .meta({ title: 'Sections' }),
});

export type Page = z.infer<typeof page>;
