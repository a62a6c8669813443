// What a route change needs, and a first screen does not. It comes once the document has loaded.
import type { ComponentType } from 'react';
import { parse } from 'regexparam';
import { matchRoute } from 'wouter';
import type { PageData } from '#domain/site.ts';
import { dataPath } from '#domain/paths.ts';
import { routes } from '#domain/routes.ts';
import { messages, site } from '#ui/document-data.ts';
import { loadCode } from '#features/loading/load-code.ts';
import { createPage, UnreachableError, type Page } from './load-page.tsx';

const views = import.meta.glob<{ default: ComponentType }>('../../pages/*/*Page.tsx');

export const loadView = async (name: string): Promise<ComponentType | undefined> =>
  (await Object.entries(views).find(([file]) => file.includes(`/${name}/`))?.[1]())?.default;

const routeOf = (path: string): string | undefined =>
  Object.entries(routes).find(([, pattern]) => matchRoute(parse, pattern, path)[0])?.[0];

async function fetchData(path: string): Promise<PageData | undefined> {
  const response = await fetch(site.base + dataPath(path)).catch(() =>
    Promise.reject(new UnreachableError()),
  );
  if (response.status >= 500 || response.status === 429) throw new Error(`${response.status}`);
  // Some hosts answer a missing file with a page and 200.
  if (!response.ok || !response.headers.get('Content-Type')?.includes('json')) return undefined;
  const { stamp, page } = await response.json();
  // Data made for other code may have another shape.
  if (stamp !== site.stamp) throw new Error(messages.shell.outdated);
  return page;
}

export async function fetchPage(path: string): Promise<Page | undefined> {
  // The owner's pages have no route, so only their data can tell what code they need.
  const [data] = await Promise.all([fetchData(path), loadView(routeOf(path) ?? '')]);
  return data && createPage(data, messages, await loadView(data.name));
}

export async function notFoundPage(path: string): Promise<Page> {
  const View = await loadCode(loadView('not-found'), 'notFound', 'posts');
  const isPost = routeOf(path) === 'article';
  const { post, name } = messages.notFound;
  const title = `${isPost ? post.title : name} | ${site.firm.name}`;
  const data = { name: 'not-found', path, canonical: '', title, props: { path, isPost } };
  return createPage(data, messages, View);
}
