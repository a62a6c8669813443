// What no first screen needs. It is fetched once the page has loaded.
import { paths } from '#domain/paths.ts';
import { routes } from '#domain/routes.ts';
import { resumeOutbox } from '#features/leads/sending/resume-outbox.ts';
import { visitSource } from '#features/leads/sending/visit-source.ts';
import { site } from '#ui/document-data.ts';
import { loadCode } from '#features/loading/load-code.ts';
import { keepSiteOffline } from '#features/offline/service-worker.ts';
import { loadView } from './router/fetch-page.ts';
import { loadPage } from './router/load-page.tsx';
import { takeUpdate } from './router/navigation.ts';

export { fetchPage, notFoundPage } from './router/fetch-page.ts';
export { seekPlace } from './router/seek-place.ts';

/** A site may lack these pages, and asking for their data would then be a 404 at every visit. */
const optionalRoutes = new Set(['contact', 'events', 'verify', 'attestations']);

/** Loads the main pages ahead of their route changes. With the site on the device, this costs no data. */
async function preparePages(): Promise<void> {
  const inHeader = site.menus.header.map(({ to }) => to.replace(/[?#].*/, ''));
  for (const path of [paths.home, ...inHeader.filter((to) => /^\/[^.]+$/.test(to))])
    await loadPage(path).catch(() => undefined);
  for (const [name, path] of Object.entries(routes)) {
    const isCodeOnly = path.includes(':') || optionalRoutes.has(name);
    await (isCodeOnly ? loadView(name) : loadPage(path)).catch(() => undefined);
  }
}

/** Paper cannot be unfolded, so whatever is closed opens for as long as the printing takes. */
function unfoldForPrinting(): void {
  addEventListener('beforeprint', () => {
    for (const details of document.querySelectorAll<HTMLDetailsElement>('details:not([open])')) {
      details.open = true;
      addEventListener('afterprint', () => (details.open = false), { once: true });
    }
  });
}

export function start(): void {
  unfoldForPrinting();
  keepSiteOffline(preparePages, takeUpdate);
  // Called now so that the landing page is noted before another document loads.
  visitSource();
  void resumeOutbox();
  addEventListener('online', () => void resumeOutbox());
  const { plausible } = site;
  if (!plausible) return;
  loadCode(import('#features/analytics/page-views.ts')).then(
    ({ countPageViews }) => countPageViews(plausible),
    () => undefined,
  );
}
