import { renderToString } from 'preact-render-to-string';
import type { DocumentData } from '#domain/page-data.ts';
import { site } from '#domain/site.ts';
import { addMessages, t } from '#messages/wording.ts';
import { App } from './App.tsx';
import { createPage } from './router/load-page.tsx';
import { noPage } from './router/navigation.ts';

/**
 * Call it for one document at a time, as `site` and `t` are shared. Earlier messages are removed,
 * so that a page which reads a part that its document lacks fails the build.
 */
export async function render(data: DocumentData): Promise<string> {
  for (const part of Object.keys(t)) Reflect.deleteProperty(t, part);
  Object.assign(site, data.site);
  addMessages(data.messages);
  const page = data.page ? await createPage(data.page) : { ...noPage(), view: <div /> };
  return renderToString(<App first={{ page }} />);
}
