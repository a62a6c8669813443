import { z } from 'zod';
import { flag, text } from '../fields.ts';
import { line, list, readDate, unwrapped, writtenDate } from '../written-fields.ts';

export const spellings = {
  title: ['title'],
  subtitle: ['subtitle', 'description', 'excerpt', 'summary'],
  date: ['publishDate', 'pubDate', 'date'],
  updated: ['updated'],
  authors: ['authors', 'author'],
  category: ['category', 'categories'],
  tags: ['tags'],
  cover: ['cover', 'image'],
  readingTime: ['readingTime'],
  slug: ['slug'],
  canonical: ['canonical'],
  aliases: ['aliases', 'redirect_from'],
  unlisted: ['unlisted'],
};

const minutes = text
  .regex(/^[1-9]\d*\s*(min(ute)?s?( read)?)?$/i)
  .transform((given) => parseInt(given, 10));

const author = z.preprocess(
  (given) =>
    typeof given === 'string' ? { name: given } : { name: Object(given).key, ...Object(given) },
  z.object({ name: line, title: line.optional() }),
);

export const postFields = z.object({
  title: line.optional(),
  subtitle: line.optional(),
  date: writtenDate.optional(),
  updated: writtenDate.optional(),
  authors: list(author),
  category: list(line),
  tags: list(unwrapped('label', 'name')),
  cover: unwrapped('image', 'src', 'path', 'url').optional().catch(undefined),
  readingTime: minutes.optional().catch(undefined),
  slug: line.optional(),
  canonical: line.optional(),
  aliases: list(line),
  unlisted: flag,
  draft: flag,
  // Some themes keep the date here.
  published: text
    .refine((given) => flag.safeParse(given).success || readDate(given), 'must be true or false')
    .transform(readDate)
    .optional(),
});

export type PostFields = z.infer<typeof postFields>;
