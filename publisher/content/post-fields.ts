// A post's fields, settled against the rest of the content.
import { posix } from 'node:path';
import { readDate } from '#domain/content/fields.ts';
import type { PostFields } from '#domain/content/front-matter.ts';
import type { Category, Person } from '#domain/content/schemas.ts';
import { inspectPicture, type SourcePicture } from '../files/pictures/inspect.ts';
import { isElsewhere, missingPicture } from '../markdown/links.ts';
import type { AuthorSource } from './content.ts';
import { stemOf, type Context, type MarkdownFile } from './markdown-files.ts';
import type { Place, Problems } from './problems.ts';
import { slugOf } from './slug.ts';

export type PostFile = MarkdownFile<PostFields>;

export const placeOf = ({ file, places }: PostFile, field: keyof PostFields): Place =>
  places[field] ?? { file: file.path, line: 1, field };

const datePrefix = /^\d{4}-\d\d-\d\d(?=-.)/;

const nameOf = ({ name }: PostFile): string => posix.basename(stemOf(name));

export function dateOf(post: PostFile, problems: Problems): string | undefined {
  const { date, published } = post.fields;
  return (
    date ??
    published ??
    readDate(datePrefix.exec(nameOf(post))?.[0] ?? '') ??
    problems.error(placeOf(post, 'date'), 'date is missing', 'add it, as dd.mm.yyyy or yyyy-mm-dd')
  );
}

/** Cyrillic's hard and soft signs have no sound, so an address does well without them. */
const isLostInSlug = (letter: string): boolean => !slugOf(letter) && !/[ъь]/i.test(letter);

export function slugFor(post: PostFile, problems: Problems): string {
  const stated = post.fields.slug;
  const given = stated ?? nameOf(post).replace(datePrefix, '');
  const slug = slugOf(given);
  const place = placeOf(post, 'slug');
  const isAltered = stated
    ? slug !== stated.replace(/^\/|\/$/g, '')
    : given.match(/(?![A-Za-z])\p{L}/gu)?.some(isLostInSlug);
  if (!slug)
    problems.error(place, `"${given}" cannot be an address`, 'set slug to a few Latin words');
  else if (isAltered)
    problems.warn(
      place,
      `"${given}" becomes "${slug}" in the address`,
      'set slug to choose another',
    );
  return slug;
}

export function updateOf(
  post: PostFile,
  { date, today }: Record<'date' | 'today', string>,
  problems: Problems,
): string | undefined {
  const { updated } = post.fields;
  if (!updated || (date <= updated && updated <= today)) return updated;
  const cure = 'give a day between the post’s date and today';
  return problems.warn(placeOf(post, 'updated'), 'updated is not used', cure);
}

/**
 * The original says who wrote it, and a translation only what a guest's role is called.
 * An id that is no longer in the team is left out, and so never passes for a name.
 */
export function authorsOf(
  post: PostFile,
  shown: PostFile,
  people: Person[],
  problems: Problems,
): AuthorSource[] {
  const found = post.fields.authors.flatMap(({ name, title }): [string, AuthorSource][] => {
    const wanted = name.toLowerCase();
    const member =
      people.find(({ id }) => id === name) ??
      people.find((person) =>
        [person.id, person.name].some((each) => each.toLowerCase() === wanted),
      );
    if (member) return [[member.id, { id: member.id }]];
    const role = title && (shown.fields.authors.find((each) => each.name === name)?.title ?? title);
    if (title || !/^[a-z\d_-]+$/.test(name)) return [[name, { name, role }]];
    const cause = `the author "${name}" is left out, as none of your people has that id`;
    problems.warn(placeOf(post, 'authors'), cause, 'name one of them, or a guest in full');
    return [];
  });
  return [...new Map(found).values()];
}

export function categoryAndTagsOf(
  post: PostFile,
  categories: Category[],
  problems: Problems,
): { category: string; tags: string[] } {
  const { category: given, tags } = post.fields;
  const simplest = (name: string): string => slugOf(name) || name;
  const listedAs = (name: string): Category | undefined =>
    categories.find(({ key }) => key === name) ??
    categories.find(({ key, label = key }) => [key, label].map(simplest).includes(simplest(name)));
  const chosen = given.find(listedAs);
  const others = given.filter((name) => name !== chosen);
  if (others.length > 0) {
    const cure = `give a post one category, out of ${categories.map(({ key }) => key).join(', ')}`;
    problems.warn(placeOf(post, 'category'), `"${others.join('", "')}" is shown as a tag`, cure);
  }
  const category = (chosen ? listedAs(chosen) : categories[0])?.key ?? '';
  return { category, tags: [...new Set([...tags, ...others])] };
}

const plainCover = 'covers/placeholder.svg';

export async function coverOf(
  post: PostFile,
  { folder, problems }: Context,
): Promise<SourcePicture | undefined> {
  const { cover } = post.fields;
  const place = post.places.cover;
  if (place && cover && !isElsewhere(cover)) {
    const file = folder.find(post.name, cover, post.language);
    const found = file ? await inspectPicture(file) : missingPicture(cover);
    if (!('cause' in found)) return found;
    // Other generators use `image` for link previews alone, so a post can do without it.
    const severity = place.field?.toLowerCase() === 'cover' ? 'error' : 'warning';
    problems.add({ severity, ...place, ...found });
  } else if (place) {
    const cause = `${place.field} is not a file of the site, so the plain cover is used`;
    problems.warn(place, cause, 'save the picture beside this file, and give its name');
  }

  const file = folder.open(plainCover);
  const missing = { cause: 'this file is missing', cure: 'restore it, or give every post a cover' };
  const plain = file ? await inspectPicture(file) : missing;
  if (!('cause' in plain)) return plain;
  return problems.error({ file: folder.pathOf(plainCover) }, plain.cause, plain.cure);
}
