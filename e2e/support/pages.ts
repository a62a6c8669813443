import { readdirSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { parse } from 'yaml';
import { routes } from '#domain/routes.ts';
import { articlePath } from '#domain/paths.ts';
import { cached } from '#publisher/cache.ts';
import type { Content } from '#publisher/content/content.ts';
import { readSnapshot } from '#publisher/snapshot.ts';

const snapshot = readSnapshot({ contentDir: 'src/content', publicDir: 'public' });
const today = new Date();

function withoutFunctions(value) {
  if (typeof value === 'function') return undefined;
  if (Array.isArray(value)) return value.map(withoutFunctions);
  if (value instanceof Map) return new Map(withoutFunctions([...value]));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(withoutFunctions(Object.entries(value)));
}

// The check takes seconds, so all processes share one result for the same code, files and hour.
const inputs = [
  ...readdirSync('lib').filter((name) => name.endsWith('.version')),
  ...[...snapshot.content.values(), ...snapshot.public.values()].map(
    (file) => file.path + file.hash,
  ),
  today.toISOString().slice(0, 13),
];
const checked = await cached(inputs, async () => {
  const { checkOrThrow } = await import('#publisher/content/check.ts');
  return serialize(withoutFunctions((await checkOrThrow(snapshot, { today })).contents[0]));
});

/** The owner's content, as the default build has it. It is data alone, with no methods. */
export const content: Content = deserialize(checked);

export const firm = { ...content.firm, languages: undefined };
export const [event] = content.events;
/** The event as its file has it. */
export const eventFields = parse(String(snapshot.content.get(event.file).read()));
export const { palette, teams, audiences } = content;

/** A section of a stock page, by its anchor. */
export function sectionAt(address: string) {
  const [path, id] = address.split('#');
  return content.pages.find((page) => page.path === path).sections.find((each) => each.id === id);
}

/** Every page but the posts and the not-found page. */
export const fixedPaths = [
  ...content.pages.map(({ path }) => path),
  ...Object.values(routes).filter((path) => !path.includes(':')),
  event.path,
  ...content.documents.map(({ path }) => path),
];

/** Every page's path from the site's root, unlisted posts included. */
export const pagePaths = [...fixedPaths, ...content.posts.map(({ slug }) => articlePath(slug))];

/** Posts share one layout, so the newest stands for them all. */
export const pathOfEachKind = pagePaths.slice(0, fixedPaths.length + 1);
