// A file's title, date and address, read without the check: a draft may be unfinished.
import { LRUCache } from 'lru-cache';
import { fieldsIfReadable } from '#domain/content/edit.ts';
import { flag, readDate } from '#domain/content/fields.ts';
import { postKeys } from '#domain/content/front-matter.ts';
import { splitLanguage, type Entry } from '#domain/editor-api.ts';
import { articlePath, eventPath, paths } from '#domain/paths.ts';
import { slugOf } from '#publisher/content/slug.ts';
import type { SourceFile } from '#publisher/snapshot.ts';
import { textOf, type Files } from './files.ts';

/** By their keys in small letters. None if they cannot be read. */
export function fieldsOf(name: string, file?: SourceFile): Record<string, unknown> {
  const fields = Object.entries(fieldsIfReadable(name, textOf(name, file)) ?? {});
  return Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value]));
}

/** The fields that mark a text as a draft. */
export const hidingKeys = (fields: Record<string, unknown>): string[] =>
  Object.entries({ draft: true, published: false })
    .filter(([key, hides]) => key in fields && flag.safeParse(fields[key]).data === hides)
    .map(([key]) => key);

const withPages = /^(posts|pages|events)\/(.+?)(?:\/index)?\.(?:md|markdown|yaml)$/i;

function readEntry(name: string, file: SourceFile): Entry {
  const [, folder, stem = ''] = withPages.exec(name) ?? [];
  if (!folder) return { name };
  // Its own title is for search results, and may be a placeholder such as {firm.tagline}.
  if (name === 'pages/home.yaml') return { name, title: 'Home', path: paths.home };
  const fields = fieldsOf(name, file);
  const field = (...keys: string[]): string | undefined =>
    keys
      .map((key) => fields[key])
      .find((value): value is string => !!value && typeof value === 'string');
  const [, day, own = ''] = /(?:^|\/)(?:(\d{4}-\d\d-\d\d)-)?([^/]+)$/.exec(stem) ?? [];
  const addresses: Record<string, string> = {
    posts: articlePath(slugOf(field('slug') ?? own)),
    events: eventPath(slugOf(stem)),
    pages: `/${stem.split('/').map(slugOf).join('/')}`,
  };
  return {
    name,
    title: field('title', 'name'),
    path: addresses[folder.toLowerCase()],
    date: readDate(field(...postKeys.date, 'published') ?? day ?? ''),
    isHeldBack: hidingKeys(fields).length > 0,
  };
}

const known = new LRUCache<string, Entry>({ max: 10_000 });

function originalEntry(name: string, file?: SourceFile): Entry {
  if (!file) return { name };
  const entry = known.get(name + file.hash) ?? readEntry(name, file);
  known.set(name + file.hash, entry);
  return entry;
}

export function entryOf(name: string, files: Files): Entry {
  const { language, original } = splitLanguage(name);
  const entry = originalEntry(original, files.get(original));
  if (!language) return entry;
  return { ...entry, name, path: entry.path && `/${language}${entry.path}`.replace(/\/$/, '') };
}

/** The page that shows a file best. */
export function pageShowing(name: string, files: Files): string {
  const { language, original } = splitLanguage(name);
  const prefix = language ? `/${language}` : '';
  const shared = original === 'people.yaml' ? prefix + paths.about : prefix || paths.home;
  return entryOf(name, files).path ?? shared;
}

export const isPost = (name: string): boolean => splitLanguage(name).original.startsWith('posts/');

/** Its day, if it is a post whose day has not come in every part of the world. */
export function awaitedDay({ name, date }: Entry, now: Date): Date | undefined {
  // At this hour the day has begun in every time zone, and the next in none but the farthest east.
  const moment = new Date(`${date}T12:00Z`);
  return isPost(name) && moment > now ? moment : undefined;
}
