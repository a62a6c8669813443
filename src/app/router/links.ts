// One listener serves every link, since those in an article's HTML are no components.
import { navigate } from 'wouter/use-browser-location';
import { paths, standardPath } from '#domain/paths.ts';
import { newVisit } from '#features/history/visits.ts';
import { site } from '#ui/document-data.ts';
import { loadPage } from './load-page.tsx';

export const pagePathOf = ({ pathname }: Location | HTMLAnchorElement): string =>
  standardPath(pathname.slice(site.base.length));

/** The link under an event, if it leads to one of the site's pages in this tab. */
function pageLink({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a') : null;
  if (!link || link.target || link.hreflang || link.hasAttribute('download')) return undefined;
  const isOurs = link.href.startsWith(`${location.origin}${site.base}/`);
  const isFile = /\.\w+$/.test(link.pathname);
  return isOurs && !isFile ? link : undefined;
}

function follow(event: MouseEvent): void {
  const link = pageLink(event);
  const isModified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || isModified || event.defaultPrevented) return;
  event.preventDefault();
  const dialog = document.querySelector<HTMLDialogElement>('dialog#contact');
  if (dialog && pagePathOf(link) === paths.contact && !site.hasOwnContactPage)
    return dialog.showModal();
  // A link to this very address adds no history entry, and one that a dialog added is replaced.
  const replace = [link.href, history.state?.dialogOver].includes(location.href);
  navigate(link.href, { replace, state: newVisit() });
}

function prefetch(event: Event): void {
  const link = pageLink(event);
  if (link) void loadPage(pagePathOf(link));
}

export function routeLinks(): void {
  addEventListener('click', follow);
  // A touch raises pointerover as well.
  addEventListener('pointerover', prefetch);
  addEventListener('focusin', prefetch);
}
