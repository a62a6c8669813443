import { hydrate, render } from 'react-dom';
import { withTimeLimit } from '#domain/waiting.ts';
import { currentVisit, markShown, takeOverNotes } from '#features/history/visits.ts';
import { documentData, messages, site } from '#ui/document-data.ts';
import { loadCode, loadTimeLimit } from '#features/loading/load-code.ts';
import { layOutDeferredParts, stopDeferring } from '#ui/Gradually.tsx';
import { App } from './App.tsx';
import { closeDialogsOnBack } from './router/dialog-entries.ts';
import { pagePathOf, routeLinks } from './router/links.ts';
import { createPage, loadedPages, type Page } from './router/load-page.tsx';
import { noPage, type Screen } from './router/navigation.ts';
import { trackPlaces } from './router/place.ts';
import { sectionsInDocument } from './Sections.tsx';

const { page: firstPage, script } = documentData;

async function documentsPage(): Promise<Page | undefined> {
  // The development server names no script, so there each page is fetched as after a link.
  if (!firstPage || import.meta.env.DEV) return undefined;
  // Not through `loadCode`, which would fetch styles that this page does not need.
  const code = script && (await withTimeLimit(loadTimeLimit, import(/* @vite-ignore */ script)));
  return createPage({ ...firstPage, html: sectionsInDocument() }, messages, code?.default);
}

async function firstScreen(): Promise<Screen> {
  const page = await documentsPage().catch(() => undefined);
  if (page) loadedPages.set(page.path, Promise.resolve(page));
  // A host, or the service worker, may have answered with another route's document.
  if (page?.path === pagePathOf(location)) return { page, visit: currentVisit(), arrival: 'start' };

  // The document's own HTML stands in until the page for the address has loaded.
  const html = { __html: document.querySelector('main > div')?.innerHTML ?? '' };
  const view = <div key="prerendered" dangerouslySetInnerHTML={html} />;
  return { page: { ...(firstPage ?? noPage(site)), view } };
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

async function start(): Promise<void> {
  takeOverNotes();
  const first = await firstScreen();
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
void start();
