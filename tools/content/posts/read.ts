import { basename, join, parse } from 'node:path';
import type { z } from 'zod';
import { isoDate } from '#domain/dates.ts';
import type { Block } from '#domain/post.ts';
import { filesIn, pictureIn } from '../folder.ts';
import type { Problems } from '../problems.ts';
import { validate } from '../validate.ts';
import { slugOf } from '../slug.ts';
import { readText } from '../text-file.ts';
import { splitPost } from './front-matter.ts';
import { compileMarkdown } from './markdown.ts';
import { flag, postSchema, type PostFields } from './schema.ts';

/** A post as its file has it, before pictures and people are joined to it. */
export interface PostSource extends PostFields {
  file: string;
  slug: string;
  canonical: string;
  sections: Block[];
}

/** Pasted text brings no-break spaces, which would undo a heading, list item, field or blank line. */
const withPlainSpaces = (text: string): string =>
  text.replace(/^(?:#+|[-*+]|\d+[.)]|\w+:)?[ \u00A0]+/gm, (start) =>
    start.replaceAll('\u00A0', ' '),
  );

function readPost(file: string, schema: z.ZodType<PostFields>, problems: Problems): PostSource[] {
  const report = (message: string, line?: number): void => {
    problems.error({ file, line, message });
  };
  if (!/\.(md|markdown)$/i.test(file)) {
    report('this is not a post: end its name with .md, or move it out of posts/.');
    return [];
  }
  const text = readText(file, problems);
  const parts = text === undefined ? undefined : splitPost(file, withPlainSpaces(text), problems);
  if (!parts || flag.safeParse(parts.fields.draft).data) return [];

  const { author, ...given } = parts.fields;
  if (author && given.authors) report('author and authors are both given: keep one.');
  const fields = validate(schema, { authors: author, ...given }, { file }, problems);
  const sections = compileMarkdown(parts.body, report);
  if (!parts.body.trim()) report('the post has no text: write some, or add `draft: true`.');
  if (!fields) return [];

  const slug = fields.slug ?? slugOf(parse(file).name);
  // index.html in the posts' folder is the list page.
  if (!slug || slug === 'index') report(`slug "${slug}" cannot be an address: set another.`);
  return [{ ...fields, file, slug, canonical: fields.canonical ?? slug, sections }];
}

function checkSlugs(posts: PostSource[], allWereRead: boolean, problems: Problems): void {
  const bySlug = new Map<string, PostSource>();
  for (const post of posts) {
    const first = bySlug.get(post.slug);
    if (first) {
      const message = `slug "${post.slug}" is also used by ${basename(first.file)}: change one.`;
      problems.error({ file: post.file, message });
    } else bySlug.set(post.slug, post);
  }
  // A post with a mistake is absent here, and must not make its twin look wrong too.
  if (!allWereRead) return;
  for (const { file, canonical } of posts) {
    if (bySlug.get(canonical)?.canonical === canonical) continue;
    const remedy = 'must be the slug of a published post that has no canonical of its own';
    problems.error({ file, message: `canonical ${remedy} (it is "${canonical}").` });
  }
}

const newestFirst = (first: PostSource, second: PostSource): number =>
  isoDate(second.date).localeCompare(isoDate(first.date), 'en') ||
  first.slug.localeCompare(second.slug, 'en');

export function readPosts(
  contentDir: string,
  authorIds: string[] | undefined,
  problems: Problems,
): PostSource[] {
  const folder = join(contentDir, 'posts');
  const schema = postSchema(pictureIn(join(contentDir, 'covers')), authorIds);
  const problemsBefore = problems.errors.length;
  const posts = filesIn(folder)
    .filter((name) => !/~$|^(Thumbs\.db|desktop\.ini)$/i.test(name))
    .flatMap((name) => readPost(join(folder, name), schema, problems));
  checkSlugs(posts, problems.errors.length === problemsBefore, problems);
  return posts.sort(newestFirst);
}
