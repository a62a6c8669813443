import { z } from 'zod';
import { categories, type Category } from '#domain/post.ts';
import { group, isRealDate, text } from '../fields.ts';
import { slugOf } from '../slug.ts';

export interface PostFields {
  title: string;
  subtitle: string;
  category: Category;
  /** dd.mm.yyyy */
  date: string;
  /** In minutes. */
  readingTime?: number;
  tags: string[];
  /** One or two ids from people.yaml. */
  authors: string[];
  /** A file name in the cover folder. */
  cover: string;
  slug?: string;
  canonical?: string;
  unlisted: boolean;
}

export const flag = z.stringbool('must be true or false').default(false);

const category = z.preprocess(
  (given) => categories.find((name) => slugOf(name) === slugOf(String(given))) ?? given,
  z.enum(categories),
);

/** 01/02/2025 is left as it is, and so refused: it could be either month. */
const dayFirst = (date: string): string =>
  date
    .replace(/^(\d{4})-(\d\d?)-(\d\d?)(?:[T ]\d\d:\d\d.*)?$/, '$3.$2.$1')
    .replace(/\b\d(?=\.)/g, '0$&');

const date = text
  .refine(
    (given) => isRealDate(dayFirst(given)),
    'must be a real date written as dd.mm.yyyy or yyyy-mm-dd',
  )
  .transform(dayFirst);

const minutes = text
  .regex(/^[1-9]\d*\s*(min(ute)?s?)?$/i, 'must be whole minutes, such as 7 MIN')
  .transform((given) => parseInt(given, 10));

const slug = text.regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'must be small letters, digits and hyphens');

/** Takes `a, b` as well as `[a, b]`, and drops repeats. */
const names = (entry: z.ZodType<string>): z.ZodType<string[]> =>
  z
    .preprocess(
      (given) => (typeof given === 'string' ? given.split(',') : given),
      z.array(entry).min(1, 'needs at least one entry'),
    )
    .transform((given) => [...new Set(given)]);

/** Without `authorIds`, as when people.yaml has a mistake of its own, any author passes. */
export function postSchema(cover: z.ZodString, authorIds?: string[]): z.ZodType<PostFields> {
  const author = text.refine(
    (id) => authorIds?.includes(id) ?? true,
    `must be an id from people.yaml: ${authorIds?.join(', ')}`,
  );
  return group({
    title: text,
    subtitle: text,
    category,
    date,
    readingTime: minutes.optional(),
    tags: names(text),
    authors: names(author).refine(({ length }) => length <= 2, 'must name one or two people'),
    cover: cover.prefault('placeholder.svg'),
    slug: slug.optional(),
    canonical: slug.optional(),
    unlisted: flag,
    draft: flag,
  }).transform(({ draft: _draft, ...fields }) => fields);
}
