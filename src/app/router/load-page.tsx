import type { ComponentType, ReactNode } from 'react';
import { parse } from 'regexparam';
import { matchRoute } from 'wouter';
import type { PageData } from '#domain/page-data.ts';
import { dataPath } from '#domain/paths.ts';
import { routes } from '#domain/routes.ts';
import { messages, site } from '#features/loading/document-data.ts';
import { loadCode } from '#features/loading/load-code.ts';
import type { Messages } from '#messages/wording.ts';
import { untranslated } from '../App.css.ts';
import { Sections } from '../Sections.tsx';

export interface Page extends PageData {
  view: ReactNode;
}

const views = import.meta.glob<{ default: ComponentType }>('../../pages/*/*Page.tsx');

export const loadView = async (name: string): Promise<ComponentType | undefined> =>
  (await Object.entries(views).find(([file]) => file.includes(`/${name}/`))?.[1]())?.default;

/** Adds the page's own messages to those of the document, `t`. */
export async function createPage(data: PageData, t: Messages): Promise<Page> {
  const View = await loadView(data.name);
  Object.assign(t, data.messages);
  return {
    ...data,
    view: (
      <div lang={data.untranslated?.lang}>
        {data.untranslated && (
          <p className={untranslated} lang={t.language.locale}>
            {data.untranslated.notice}
          </p>
        )}
        {!!data.html?.length && <Sections html={data.html} />}
        {View && <View {...data.props} />}
      </div>
    ),
  };
}

const routeOf = (path: string): string | undefined =>
  Object.entries(routes).find(([, pattern]) => matchRoute(parse, pattern, path)[0])?.[0];

/** The device has no copy of the page's data, and the site cannot be reached. */
export class UnreachableError extends Error {}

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

async function fetchPage(path: string): Promise<Page | undefined> {
  // The owner's pages have no route, so only their data can tell what code they need.
  const [data] = await Promise.all([fetchData(path), loadView(routeOf(path) ?? '')]);
  return data && createPage(data, messages);
}

export const loadedPages = new Map<string, Promise<Page | undefined>>();

/** Loads a page's code and data once. Neither a failure nor a missing page is kept. */
export function loadPage(path: string): Promise<Page | undefined> {
  const loading = loadedPages.get(path) ?? loadCode(fetchPage(path));
  const forget = (): boolean => loadedPages.delete(path);
  loadedPages.set(path, loading);
  loading.then((page) => page ?? forget(), forget);
  return loading;
}

export async function notFoundPage(path: string): Promise<Page> {
  await loadCode(loadView('not-found'), 'notFound', 'posts');
  const isPost = routeOf(path) === 'article';
  const { post, name } = messages.notFound;
  const title = `${isPost ? post.title : name} | ${site.firm.name}`;
  const data = { name: 'not-found', path, canonical: '', title, props: { path, isPost } };
  return createPage(data, messages);
}
