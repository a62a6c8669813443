import { hydrate, render } from 'react-dom';
import type { DocumentData } from '#domain/page-data.ts';
import { site } from '#domain/site.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { loadCode, loadTimeLimit } from '#features/offline/load-code.ts';
import { addMessages } from '#messages/wording.ts';
import { currentVisit, markShown, takeOverNotes } from '#ui/visits.ts';
import { App } from './App.tsx';
import { layOutDeferredParts, stopDeferring } from './router/deferred-layout.ts';
import { closeDialogsOnBack } from './router/dialog-entries.ts';
import { pagePathOf, routeLinks } from './router/links.ts';
import { createPage, loadedPages } from './router/load-page.tsx';
import { noPage, type Screen } from './router/navigation.ts';
import { trackPlaces } from './router/place.ts';

async function firstScreen({ page: data }: DocumentData): Promise<Screen> {
  // Not through `loadCode`, which would fetch styles that this page does not need.
  const page =
    data && (await withTimeLimit(loadTimeLimit, createPage(data)).catch(() => undefined));
  if (page) loadedPages.set(page.path, Promise.resolve(page));
  // A host, or the service worker, may have answered with another route's document.
  if (page?.path === pagePathOf(location)) return { page, visit: currentVisit(), arrival: 'start' };

  // The document's own HTML stands in until the page for the address has loaded.
  const html = { __html: document.querySelector('main > div')?.innerHTML ?? '' };
  const view = <div key="prerendered" dangerouslySetInnerHTML={html} />;
  return { page: { ...(data ?? noPage()), view } };
}

function replayEarlySubmits(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>('[data-held]')) {
    delete form.dataset.held;
    form.dispatchEvent(new Event('submit', { bubbles: true, cancelable: true }));
  }
}

const afterLoadRetry = 3000;

function startAfterLoad(): void {
  loadCode(import('./after-load.ts')).then(
    ({ start }) => start(),
    () => setTimeout(startAfterLoad, afterLoadRetry),
  );
}

async function start(data: DocumentData): Promise<void> {
  Object.assign(site, data.site);
  addMessages(data.messages);
  takeOverNotes();
  const first = await firstScreen(data);
  markShown();
  trackPlaces();
  // The development server sends an empty document, which Preact's debugger cannot hydrate.
  const mount = import.meta.env.DEV ? render : hydrate;
  mount(<App first={first} />, document.getElementById('root') as HTMLElement);

  closeDialogsOnBack();
  routeLinks();
  if (scrollY > 0) stopDeferring();
  requestAnimationFrame(() => setTimeout(layOutDeferredParts));
  document.documentElement.dataset.hydrated = '';
  replayEarlySubmits();

  if (document.readyState === 'complete') startAfterLoad();
  else addEventListener('load', startAfterLoad);
}

// Not awaited: each page's chunk imports this one, and would wait for it in turn.
void start(JSON.parse(document.getElementById('site:data')?.textContent ?? ''));
