import { parse } from 'yaml';
import { routes } from '#domain/routes.ts';
import { articlePath } from '#domain/paths.ts';
import { checkOrThrow } from '#publisher/content/check.ts';
import { readSnapshot } from '#publisher/snapshot.ts';

const snapshot = readSnapshot({ contentDir: 'src/content', publicDir: 'public' });

/** The owner's content, as the default build has it. */
export const [content] = (await checkOrThrow(snapshot, { today: new Date() })).contents;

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
