import type { Root } from 'hast';
import { shortDate } from '#domain/dates.ts';
import { articlePath } from '#domain/paths.ts';
import { isElsewhere } from '#publisher/markdown/addresses.ts';
import type { Category, Person } from '#domain/content/schemas.ts';
import type { Opened, Writing, WrittenFile } from '../writing.ts';
import { authorsOf, coverOf, dateOf, categoryAndTagsOf, slugFor } from './details.ts';
import type { AuthorSource } from './details.ts';
import { postFields, postKeys, type PostFields } from '#domain/content/front-matter.ts';

/** A post as its file has it, before pictures and people are joined to it. */
export interface PostSource {
  /** Its path from the content folder. */
  name: string;
  file: string;
  slug: string;
  canonical: string;
  aliases: string[];
  title: string;
  subtitle?: string;
  /** yyyy-mm-dd */
  date: string;
  updated?: string;
  /** A key of the firm's categories. */
  category: string;
  tags: string[];
  /** None means the firm. */
  authors: AuthorSource[];
  /** The picture's file. */
  cover: string;
  /** In minutes. */
  readingTime?: number;
  unlisted: boolean;
  tree: Root;
}

interface PostRules {
  people: Person[];
  categories: Category[];
  /** yyyy-mm-dd, in the firm's time zone. */
  today: string;
}

/** A post whose day has come, before its text is read. */
interface DuePost {
  opened: Opened;
  fields: PostFields;
  date: string;
  slug: string;
}

function openPost(written: WrittenFile, rules: PostRules, writing: Writing): DuePost[] {
  const opened = writing.open(written, postKeys);
  const fields = opened && writing.check(postFields, opened);
  const date = opened && fields && dateOf(opened, fields);
  if (!opened || !fields || !date) return [];
  if (date > rules.today) {
    const message = `this post is held back until the first build on or after ${shortDate(date)}.`;
    opened.report.warn(message, opened.fields.date?.line);
    return [];
  }
  const slug = slugFor(opened, fields.slug);
  if (!slug) return [];
  writing.setAddress(opened, articlePath(slug));
  return [{ opened, fields, date, slug }];
}

function updateOf(
  { opened, fields: { updated }, date }: DuePost,
  today: string,
): string | undefined {
  if (!updated || (updated >= date && updated <= today)) return updated;
  const message = 'updated is not used, as it is not between the post’s date and today.';
  opened.report.warn(message, opened.fields.updated?.line);
  return undefined;
}

function canonicalOf({ opened, fields: { canonical }, slug }: DuePost, all: DuePost[]): string {
  const line = opened.fields.canonical?.line;
  if (!canonical) return slug;
  if (isElsewhere(canonical)) {
    opened.report.warn('canonical is not used, as it can name only a post of this site.', line);
    return slug;
  }
  const original = all.find((other) => other.slug === canonical);
  if (original && (original.fields.canonical ?? canonical) === canonical) return original.slug;
  const remedy = 'must be the slug of a published post that has no canonical of its own';
  opened.report.error(`canonical ${remedy} (it is "${canonical}").`, line);
  return slug;
}

const newestFirst = (first: DuePost, second: DuePost): number =>
  second.date.localeCompare(first.date, 'en') || first.slug.localeCompare(second.slug, 'en');

/** Newest first, without drafts and without posts whose day has not come. */
export function readPosts(
  files: WrittenFile[],
  rules: PostRules,
  writing: Writing,
  originals: PostSource[] = [],
): PostSource[] {
  const due = files.flatMap((written) => openPost(written, rules, writing)).sort(newestFirst);
  return due.map((post) => {
    const { opened, fields, slug, date } = post;
    const { title, subtitle, aliases, readingTime, unlisted } = fields;
    if (opened.fields.readingTime && !readingTime) {
      const message = 'readingTime is not used: write whole minutes, such as 7 MIN.';
      opened.report.warn(message, opened.fields.readingTime.line);
    }
    if (!opened.body.trim())
      opened.report.warn('the post has no text: write some, or add `draft: true`.');
    const original = originals.find(({ name }) => name === opened.name);
    const options = { title };
    // An untranslated post shares the tree that was read for the first language.
    const text =
      original?.file === opened.file ? original : writing.readBody(opened, options, original?.tree);
    return {
      name: opened.name,
      file: opened.file,
      slug,
      canonical: canonicalOf(post, due),
      aliases,
      subtitle,
      date,
      updated: updateOf(post, rules.today),
      ...categoryAndTagsOf(opened, fields, rules.categories),
      authors: authorsOf(opened, fields, rules.people),
      cover: coverOf(opened, fields, writing.library),
      readingTime,
      unlisted,
      title: text.title,
      tree: text.tree,
    };
  });
}
