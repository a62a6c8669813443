import { renderToString } from 'preact-render-to-string';
import type { DocumentData } from '#domain/site.ts';
import type { Messages } from '#messages/wording.ts';
import { SiteContext } from '#ui/site-context.ts';
import { App } from './App.tsx';
import { loadView } from './router/fetch-page.ts';
import { createPage } from './router/load-page.tsx';
import { noPage } from './router/navigation.ts';

export { renderSections } from '#sections/render.tsx';

/** A page has only its document's messages, so one that reads a part which that lacks fails here. */
export async function render({ site, page: data, ...document }: DocumentData): Promise<string> {
  const messages = { ...document.messages } as Messages;
  const page = data
    ? createPage(data, messages, await loadView(data.name))
    : { ...noPage(site), view: <div /> };
  return renderToString(
    <SiteContext.Provider value={{ site, messages, page: data }}>
      <App first={{ page }} />
    </SiteContext.Provider>,
  );
}
