import type { Category } from '#domain/content/schemas.ts';
import type { Messages } from '#messages/wording.ts';
import * as media from '#ui/media.ts';

/** The catalogue translates the categories that the site comes with. */
export const categoryLabelOf = (
  t: Messages,
  { key, label }: { key: string; label?: string },
): string => label ?? Object.entries(t.posts.categories).find(([name]) => name === key)?.[1] ?? key;

/** Filters the list of posts by the root's data-category, so that the tabs need not wait for the app. */
export function categoryCss(categories: Category[]): string {
  const states = categories.map(({ key }) => ({ key, root: `[data-category="${key}"]` }));
  const all = { key: 'All', root: `:root:not(${states.map(({ root }) => root).join()})` };
  const current = (tag: string): string =>
    [...states, all].map(({ key, root }) => `${root} ${tag}[data-for="${key}"]`).join();
  const others = states.map(({ key, root }) => `${root} #posts [data-in]:not([data-in="${key}"])`);
  return [
    `${current('a')}{box-shadow:0 2px var(--accent);color:var(--text)}`,
    `@media ${media.forcedColours}{${current('a')}{text-decoration:underline}}`,
    `${current('p')}{display:block}`,
    `${others.join()}{display:none}`,
  ].join('');
}
