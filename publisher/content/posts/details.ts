// A post's fields, settled against the rest of the content.
import { posix } from 'node:path';
import type { Library } from '../library.ts';
import { isElsewhere, isPicture, missingPicture } from '#publisher/markdown/addresses.ts';
import type { Category, Person } from '#domain/content/schemas.ts';
import { slugOf } from '../slug.ts';
import { stemOf, type Opened } from '../writing.ts';
import { readDate } from '#domain/content/fields.ts';
import type { PostFields } from '#domain/content/front-matter.ts';

export const datePrefix = /^\d{4}-\d\d-\d\d(?=-.)/;

export const nameOf = ({ name }: Pick<Opened, 'name'>): string => posix.basename(stemOf(name));

export function dateOf(post: Opened, fields: PostFields): string | undefined {
  const date =
    fields.date ?? fields.published ?? readDate(datePrefix.exec(nameOf(post))?.[0] ?? '');
  if (!date) post.report.error('date is missing: add it, as dd.mm.yyyy or yyyy-mm-dd.', 1);
  return date;
}

export function slugFor(post: Opened, stated: string | undefined): string {
  const given = stated ?? nameOf(post).replace(datePrefix, '');
  const slug = slugOf(given);
  const line = post.fields.slug?.line;
  // Cyrillic's hard and soft signs have no sound, so an address does well without them.
  const isLost = (letter: string): boolean => !slugOf(letter) && !/[ъь]/i.test(letter);
  const isAltered = stated
    ? slug !== stated.replace(/^\/|\/$/g, '')
    : given.match(/\p{L}/gu)?.some(isLost);
  if (!slug) {
    post.report.error(`"${given}" cannot be an address: set slug to a few Latin words.`, line);
  } else if (isAltered) {
    const message = `"${given}" becomes "${slug}" in the address: set slug to choose another.`;
    post.report.warn(message, line);
  }
  return slug;
}

/** A member of the team, by id, or a guest. */
export type AuthorSource = { id: string } | { name: string; role?: string };

export function authorsOf(post: Opened, { authors }: PostFields, people: Person[]): AuthorSource[] {
  const found = authors.map(({ name, title }): [string, AuthorSource] => {
    const wanted = name.toLowerCase();
    const member =
      people.find(({ id }) => id === name) ??
      people.find((person) =>
        [person.id, person.name].some((each) => each.toLowerCase() === wanted),
      );
    if (member) return [member.id, { id: member.id }];
    if (/^[a-z\d_-]+$/.test(name)) {
      const message = `nobody in the team has the id "${name}", so it is shown as a guest’s name.`;
      post.report.warn(message, post.fields.authors?.line);
    }
    return [name, { name, role: title }];
  });
  return [...new Map(found).values()];
}

export function categoryAndTagsOf(
  post: Opened,
  fields: PostFields,
  categories: Category[],
): { category: string; tags: string[] } {
  const isSame = (first: string, second?: string): boolean =>
    (slugOf(first) || first) === (slugOf(second ?? '') || second);
  const listedAs = (name: string): Category | undefined =>
    categories.find(({ key, label }) => isSame(name, key) || isSame(name, label));
  const chosen = fields.category.find(listedAs);
  const others = fields.category.filter((name) => name !== chosen);
  if (others.length > 0) {
    const keys = categories.map(({ key }) => key).join(', ');
    const message = `"${others.join('", "')}" is shown as a tag: a post has one category, out of ${keys}.`;
    post.report.warn(message, post.fields.category?.line);
  }
  const category = (chosen ? listedAs(chosen) : categories[0])?.key ?? '';
  return { category, tags: [...new Set([...fields.tags, ...others])] };
}

/** The cover's file. Other generators use `image` for link previews, so it may be absent. */
export function coverOf(post: Opened, { cover }: PostFields, library: Library): string {
  const { key = '', line } = post.fields.cover ?? {};
  const file = cover && isPicture(cover) && library.find(post.name, cover);
  if (file) return file;
  if (key && (!cover || isElsewhere(cover))) {
    post.report.warn(`${key} is not a file of the site, so the plain cover is used.`, line);
  } else if (cover) {
    post.report[key.toLowerCase() === 'cover' ? 'error' : 'warn'](missingPicture(cover), line);
  }
  const plain = library.find('', 'covers/placeholder.svg');
  if (!plain) post.report.error('name a cover, or restore covers/placeholder.svg.', 1);
  return plain ?? '';
}
