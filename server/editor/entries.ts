// A file's title, date and address, read without the check: a draft may be unfinished.
import { LRUCache } from 'lru-cache';
import { readFields } from '#domain/content/edit.ts';
import { flag, readDate } from '#domain/content/fields.ts';
import { postKeys } from '#domain/content/front-matter.ts';
import type { Entry } from '#domain/editor-api.ts';
import { articlePath, eventPath, paths } from '#domain/paths.ts';
import { slugOf } from '#publisher/content/slug.ts';
import type { SourceFile } from '#publisher/snapshot.ts';
import { isText, type Files } from './names.ts';

const parsed = new LRUCache<string, Record<string, unknown>>({ max: 10_000 });

/** By their keys in small letters. None if they cannot be read. */
export function fieldsOf(name: string, file?: SourceFile): Record<string, unknown> {
  if (!file || !isText(name)) return {};
  let fields = parsed.get(file.hash);
  try {
    fields ??= Object.fromEntries(
      Object.entries(Object(readFields(name, String(file.read())))).map(([key, value]) => [
        key.toLowerCase(),
        value,
      ]),
    );
  } catch {
    fields = {};
  }
  parsed.set(file.hash, fields);
  return fields;
}

/** `fr/posts/a.md` is /fr and posts/a.md. An original has no prefix. */
export function splitLanguage(name: string): [prefix: string, original: string] {
  const [, language, original = name] = /^([a-z]{2})\/(.*)/.exec(name) ?? [];
  return [language ? `/${language}` : '', original];
}

/** The fields that mark a text as a draft. */
export const hidingKeys = (fields: Record<string, unknown>): string[] =>
  Object.entries({ draft: true, published: false })
    .filter(([key, hides]) => key in fields && flag.safeParse(fields[key]).data === hides)
    .map(([key]) => key);

const withPages = /^(posts|pages|events)\/(.+?)(?:\/index)?\.(?:md|markdown|yaml)$/i;

function originalEntry(name: string, file?: SourceFile): Entry {
  const [, folder, stem = ''] = withPages.exec(name) ?? [];
  if (!folder || !file) return { name };
  const fields = fieldsOf(name, file);
  const field = (...keys: string[]): string | undefined =>
    keys
      .map((key) => fields[key])
      .find((value): value is string => !!value && typeof value === 'string');
  const [, day, own = ''] = /(?:^|\/)(?:(\d{4}-\d\d-\d\d)-)?([^/]+)$/.exec(stem) ?? [];
  const page = name === 'pages/home.yaml' ? '/' : `/${stem.split('/').map(slugOf).join('/')}`;
  const addresses: Record<string, string> = {
    posts: articlePath(slugOf(field('slug') ?? own)),
    events: eventPath(slugOf(stem)),
  };
  return {
    name,
    title: field('title', 'name'),
    path: addresses[folder] ?? page,
    date: readDate(field(...postKeys.date, 'published') ?? day ?? ''),
    isHeldBack: hidingKeys(fields).length > 0,
  };
}

export function entryOf(name: string, files: Files): Entry {
  const [prefix, original] = splitLanguage(name);
  const entry = originalEntry(original, files.get(original));
  if (!prefix) return entry;
  const title = originalEntry(original, files.get(name)).title ?? entry.title;
  return { ...entry, name, title, path: entry.path && (prefix + entry.path).replace(/\/$/, '') };
}

/** The page that shows a file best. */
export function pageShowing(name: string, files: Files): string {
  const [prefix, original] = splitLanguage(name);
  const shared = original === 'people.yaml' ? prefix + paths.about : prefix || paths.home;
  return entryOf(name, files).path ?? shared;
}

/** Its day, if it is a post whose day has not come in every part of the world. */
export const awaitedDay = ({ name, date }: Entry, now: Date): Date | undefined => {
  // At this hour the day has begun in every time zone, and the next in none but the farthest east.
  const moment = new Date(`${date}T12:00Z`);
  return splitLanguage(name)[1].startsWith('posts/') && moment > now ? moment : undefined;
};
