// What the schemas of the sections are made of.
import { z } from 'zod';
import {
  code,
  destination,
  group,
  identifier,
  line,
  listOf,
  number,
  text,
} from '#domain/content/fields.ts';

export const mostItems = 24;

export const id = identifier
  .regex(/^[a-z\d][a-z\d-]*$/i, 'must be letters, digits and hyphens, such as our-method')
  .meta({
    control: 'line',
    title: 'ID',
    description: 'A short word of its own, by which translations find this entry.',
  });

/** The header, the dialogs and the browser itself answer to these on every page. */
const takenAnchor = /^(root|main|top|menu(-title)?|(contact|sample-report)(-.*)?)$/;

const anchor = id
  .refine((given) => !takenAnchor.test(given), 'is used by the site itself: choose another')
  .optional()
  .meta({
    title: 'ID',
    description: 'Links reach the section as /page#id, and translations find it by this.',
  });

export const title = line.meta({ title: 'Heading' });

export const markdown = text.meta({ control: 'markdown', title: 'Text' });

export const picture = identifier.meta({ control: 'photo', isShared: true, title: 'Picture' });

/** Where a button or a card leads. Unlike a menu's entry, it may name a section of its own page. */
export const target = z
  .string()
  .refine(
    (to) => /^(#\S+|\{firm\.bookingUrl\})$/.test(to) || destination.safeParse(to).success,
    'must start with a single /, a #, https://, mailto: or tel:',
  )
  .meta({ ...destination.meta(), isLink: true });

export const bullets = listOf(markdown)
  .max(mostItems, `has more than ${mostItems} entries: remove some`)
  .meta({ title: 'Bullet points' });

export const count = number(/^([1-9]|1[0-2])$/, 'must be from 1 to 12')
  .prefault('3')
  .meta({ title: 'How many' });

/** What a link or a translation knows a section or an item by. */
export const idOf = (entry: { id?: string; type?: string }): string => entry.id ?? entry.type ?? '';

export function refuseRepeatedIds(entries: object[], context: z.RefinementCtx): void {
  const ids = entries.map(idOf);
  for (const [index, each] of ids.entries()) {
    const message = `is "${each}" for the second time: give each entry an id of its own`;
    if (ids.indexOf(each) < index)
      context.addIssue({ code: 'custom', path: [index, 'id'], message });
  }
}

type Group<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;

export const items = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodArray<Group<{ id: typeof id } & Shape>> =>
  listOf(group({ id, ...shape }))
    .max(mostItems, `has more than ${mostItems} entries: spread them over two sections`)
    .superRefine(refuseRepeatedIds)
    .meta({ title: 'Entries' });

export const links = items({ label: line.meta({ title: 'Label' }), to: target });

export type LinkItem = z.infer<typeof links>[number];

export const buttons = links.optional().meta({
  title: 'Buttons',
  description: 'One that leads to /contact or /report.pdf opens its form.',
});

/** What stands above most sections. */
export const heading = {
  title,
  text: markdown.optional().meta({ title: 'Introduction' }),
  links: links.optional().meta({ title: 'Links under the heading' }),
};

export type Heading = z.infer<Group<typeof heading>>;

/** The editor offers a type by the `title` and the `description` of its schema. */
export const section = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  about: { title: string; description: string },
  shape: Shape,
): Group<{ type: z.ZodLiteral<Type>; id: typeof anchor } & Shape> =>
  group({ type: z.literal(type).meta({ ...code, control: 'none' }), id: anchor, ...shape }).meta(
    about,
  );
