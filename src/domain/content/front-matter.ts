// The fields at the top of a post or a Markdown page.
import { z } from 'zod';
import type { RiskKey } from '../risk.ts';
import { date, flag, line, list, readDate, text, unwrapped } from './fields.ts';

export const postKeys = {
  title: ['title'],
  subtitle: ['subtitle', 'description', 'excerpt', 'summary'],
  date: ['publishdate', 'pubdate', 'pubdatetime', 'date'],
  updated: ['updated', 'updateddate', 'moddatetime', 'lastmod', 'last_modified_at'],
  authors: ['authors', 'author'],
  category: ['category', 'categories'],
  tags: ['tags', 'tag'],
  cover: ['cover', 'image', 'heroimage', 'ogimage'],
  readingTime: ['readingtime'],
  slug: ['slug'],
  canonical: ['canonical'],
  aliases: ['aliases', 'redirect_from'],
  furtherReading: ['furtherreading'],
  unlisted: ['unlisted', 'hidden'],
  draft: ['draft'],
  published: ['published'],
};

const minutes = text
  .regex(/^[1-9]\d*\s*(min(ute)?s?( read)?)?$/i)
  .transform((given) => parseInt(given, 10));

const author = z.preprocess(
  (given) =>
    typeof given === 'string' ? { name: given } : { name: Object(given).key, ...Object(given) },
  z.object({
    name: line.describe('The ID or name of someone in People, or a guest’s name.'),
    title: line.optional().meta({ title: 'A guest’s role' }),
  }),
);

/** What a post calls the four dimensions of a result. */
export const dimensions = {
  brand: 'brand_alignment_risk',
  product: 'product_description_risk',
  data: 'data_extraction_risk',
  responses: 'inappropriate_responses_risk',
} as const satisfies Record<string, RiskKey>;

const dimension = line
  .transform((given) => given.toLowerCase())
  .pipe(z.enum(Object.keys(dimensions) as (keyof typeof dimensions)[]))
  .transform((name) => dimensions[name]);

const hidden = flag.meta({
  title: 'Held back',
  description: 'Keeps it off the site, even when you publish.',
});

export const postFields = z.object({
  title: line.optional(),
  subtitle: line.optional().describe('A sentence for lists, search results and link previews.'),
  date: date.optional().describe('With a later date, the post waits for its day.'),
  updated: date.optional().meta({ title: 'Last checked or updated' }),
  authors: list(author).meta({ control: 'people' }),
  category: list(line).meta({ control: 'category' }),
  tags: list(unwrapped('label', 'name')),
  cover: unwrapped('image', 'src', 'path', 'url')
    .optional()
    .catch(undefined)
    .meta({ control: 'cover', description: 'It is cropped to 16:9.' }),
  readingTime: minutes
    .optional()
    .catch(undefined)
    .meta({ isRare: true, description: 'In minutes. Left empty, it is worked out.' }),
  slug: line
    .optional()
    .meta({ isRare: true, description: 'The end of the address, if not the file’s name.' }),
  canonical: line.optional().meta({
    isRare: true,
    title: 'Repeats',
    description: 'The end of the address of a post that this one repeats.',
  }),
  aliases: list(line).meta({ isRare: true, title: 'Former addresses' }),
  furtherReading: list(dimension).meta({
    isRare: true,
    description: 'The parts of a result that recommend this post.',
    options: { brand: 'Brand', product: 'Product', data: 'Data', responses: 'Responses' },
  }),
  unlisted: flag.meta({ isRare: true, description: 'Published, but left out of lists and feeds.' }),
  draft: hidden,
  // Some themes keep the date here.
  published: text
    .refine((given) => flag.safeParse(given).success || readDate(given), 'must be true or false')
    .transform(readDate)
    .optional()
    .meta({ control: 'none' }),
});

export type PostFields = z.infer<typeof postFields>;

export const pageKeys = {
  title: ['title'],
  description: ['description', 'subtitle', 'excerpt', 'summary'],
  updated: ['updated'],
  numbered: ['numbered'],
  aliases: ['aliases', 'redirect_from'],
  draft: ['draft'],
  published: ['published'],
};

export const pageFields = z.object({
  title: line.optional(),
  description: line.optional().describe('What search results and link previews say.'),
  updated: date.optional().meta({ title: 'Last updated' }),
  numbered: flag.meta({ title: 'Number the headings' }),
  aliases: list(line).meta({ isRare: true, title: 'Former addresses' }),
  draft: hidden,
  published: flag.meta({ control: 'none' }),
});

export type PageFields = z.infer<typeof pageFields>;
