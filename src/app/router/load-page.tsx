import type { ComponentType, ReactNode } from 'react';
import type { PageData } from '#domain/site.ts';
import { loadCode } from '#features/loading/load-code.ts';
import type { Messages } from '#messages/wording.ts';
import { untranslated } from '../App.css.ts';
import { Sections } from '../Sections.tsx';

export interface Page extends PageData {
  view: ReactNode;
}

/** Adds the page's own messages to those of the document, `t`. */
export function createPage(data: PageData, t: Messages, View?: ComponentType): Page {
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

/** The device has no copy of the page's data, and the site cannot be reached. */
export class UnreachableError extends Error {}

export const loadedPages = new Map<string, Promise<Page | undefined>>();

/** Loads a page's code and data once. Neither a failure nor a missing page is kept. */
export function loadPage(path: string): Promise<Page | undefined> {
  const loading =
    loadedPages.get(path) ??
    loadCode(import('../after-load.ts').then(({ fetchPage }) => fetchPage(path)));
  const forget = (): boolean => loadedPages.delete(path);
  loadedPages.set(path, loading);
  loading.then((page) => page ?? forget(), forget);
  return loading;
}
