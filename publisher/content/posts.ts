// Which posts are published, and each of them in one language.
import { withFixedSpaces } from '#domain/content/words.ts';
import { shortDate } from '#domain/dates.ts';
import { articlePath } from '#domain/paths.ts';
import { isElsewhere } from '../markdown/links.ts';
import { peopleOf, type Content, type PostSource } from './content.ts';
import { withFirm } from './firm-references.ts';
import { markdownKinds, type YamlContent } from './kinds.ts';
import { markdownReader, readBody, stemOf } from './markdown-files.ts';
import type { Context, LanguageContext } from './markdown-files.ts';
import { authorsOf, categoryAndTagsOf, coverOf, dateOf } from './post-fields.ts';
import { placeOf, slugFor, updateOf, type PostFile } from './post-fields.ts';
import type { Problems } from './problems.ts';

/** What a post's original settles for every language. */
export interface DuePost {
  original: PostFile;
  slug: string;
  path: string;
  date: string;
  updated?: string;
  canonical: string;
}

const reader = markdownReader(markdownKinds.post);

function canonicalOf(post: DuePost, bySlug: Map<string, DuePost>, problems: Problems): string {
  const { canonical } = post.original.fields;
  if (!canonical) return post.slug;
  const named = bySlug.get(canonical)?.original.fields;
  if (named && (named.canonical ?? canonical) === canonical) return canonical;
  problems.add({
    // Other generators name a page on another site here.
    severity: isElsewhere(canonical) ? 'warning' : 'error',
    ...placeOf(post.original, 'canonical'),
    cause: `canonical cannot be "${canonical}"`,
    cure: 'give the slug of a published post that has no canonical of its own',
  });
  return post.slug;
}

const { compare } = new Intl.Collator('en');

export interface FoundPosts {
  /** Newest first. */
  posts: DuePost[];
  /** Those whose day has not come. */
  waiting: PostFile[];
}

/** Drafts are left out. */
export function findPosts(today: string, context: Context): FoundPosts {
  const { folder, problems, addresses } = context;
  const waiting: PostFile[] = [];
  function holdBack({ name }: PostFile): [] {
    folder.holdBack(name);
    return [];
  }
  const due = reader.originals(context).flatMap((original): DuePost[] => {
    const date = dateOf(original, problems);
    if (date && date > today) {
      const cause = `this post is held back until the first build on or after ${shortDate(date)}`;
      problems.note(placeOf(original, 'date'), cause);
      waiting.push(original);
      return holdBack(original);
    }
    const slug = slugFor(original, problems);
    const path = articlePath(slug);
    addresses.set(stemOf(original.name), path);
    if (!date || !slug) return holdBack(original);
    const updated = updateOf(original, { date, today }, problems);
    return [{ original, slug, path, date, updated, canonical: slug }];
  });
  const bySlug = new Map(due.map((post) => [post.slug, post]));
  const posts = due
    .map((post) => ({ ...post, canonical: canonicalOf(post, bySlug, problems) }))
    .sort((first, second) => compare(second.date, first.date) || compare(first.slug, second.slug));
  return { posts, waiting };
}

/** A post goes live on its day with nobody there, so its translation is recorded while it waits. */
export function watchTranslations(waiting: PostFile[], context: LanguageContext): void {
  for (const original of waiting) reader.translation(original, context.language, context);
}

/**
 * In a later language, `first` itself stands in unless the post has been translated. A post names
 * its authors and its category as the first language's `firm` and `teams` do.
 */
export async function readPost(
  { original, slug, date, updated, canonical }: DuePost,
  { firm, teams }: Partial<YamlContent>,
  context: LanguageContext,
  first?: PostSource,
): Promise<PostSource> {
  const { problems } = context;
  const translation = first && reader.translation(original, context.language, context);
  if (first && !translation) return first;
  const post = translation ?? original;
  const { subtitle, readingTime, unlisted, furtherReading } = post.fields;
  const body = await readBody(post, context, first?.text);

  if (post.places.readingTime && !readingTime)
    problems.warn(post.places.readingTime, 'readingTime is not used', 'write it as 7 MIN');
  if (body.text.isEmpty) {
    const cure = 'write some, or add `draft: true`';
    problems.warn({ file: post.file.path }, 'the post has no text', cure);
  }
  // What is undefined here follows from an error, so no site is made of it.
  return {
    slug,
    date,
    updated,
    canonical,
    subtitle: subtitle && withFixedSpaces(withFirm(subtitle, context.firm)),
    authors: teams && authorsOf(original, post, peopleOf(teams), problems),
    cover: await coverOf(post, context),
    readingTime,
    unlisted,
    furtherReading,
    ...body,
    ...(firm && categoryAndTagsOf(post, firm.categories, problems)),
  } as PostSource;
}

/** For each dimension of a result, the newest listed post that offers itself. */
export const furtherReadingIn = (posts: PostSource[]): Content['furtherReading'] =>
  Object.fromEntries(
    posts
      .filter(({ unlisted }) => !unlisted)
      .toReversed()
      .flatMap(({ slug, title, furtherReading }) =>
        furtherReading.map((key) => [key, { slug, title }]),
      ),
  );

const wordsPerMinute = 200;

export const minutesToRead = ({ wordCount }: { wordCount: number }): number =>
  Math.max(1, Math.round(wordCount / wordsPerMinute));

/** Whether a stated time is more than 20% off. The nearest whole minute never is. */
export function misstatesReadingTime({ readingTime, text }: PostSource): boolean {
  if (readingTime === undefined || readingTime === minutesToRead(text)) return false;
  return Math.abs(text.wordCount / wordsPerMinute - readingTime) > readingTime * 0.2;
}
