// Follows the address, keeping the old page on screen until the next is ready.
import type { SiteData } from '#domain/site.ts';
import { currentVisit } from '#features/history/visits.ts';
import { site } from '#ui/document-data.ts';
import { wouldReloadHelp } from '#features/loading/load-code.ts';
import { closeDialog } from '#ui/Dialog.tsx';
import { hasUnsavedWork } from '#ui/forms.ts';
import type { Arrival } from './arrive.ts';
import { loadPage, type Page } from './load-page.tsx';

export interface Screen {
  page: Page;
  /** The visit that it was loaded for. Absent while the document's own HTML stands in. */
  visit?: string;
  failure?: Error;
  arrival?: Arrival;
}

/** `start` is a first load whose document was not the page for its address. */
export type Cause = 'start' | 'navigation' | 'retry';

/** The blank page that is shown under an error, and in the empty shell. */
export const noPage = ({ firm }: SiteData): Page => ({
  name: '',
  path: '',
  canonical: '',
  title: firm.name,
  view: null,
});

let isUpdateReady = false;

/** Has the next change of page load a new document, which brings the newer deploy. */
export const takeUpdate = (): void => void (isUpdateReady = true);

/** The screen for a path, or `reload` where only a new document will do. */
export async function nextScreen(
  path: string,
  shown: Screen,
  cause: Cause,
): Promise<Screen | 'reload'> {
  const visit = currentVisit();
  const isNavigation = cause === 'navigation';
  const isSamePath = path === shown.page.path;
  const isNewPage = !isSamePath || shown.failure !== undefined;
  const isStart = cause === 'start';
  if (isNavigation && isNewPage && isUpdateReady && !hasUnsavedWork()) return 'reload';

  if (isNavigation) closeDialog();
  const arrival = isStart ? 'start' : isNewPage ? 'new-page' : 'same-page';
  const mayReload = async (): Promise<boolean> => !isStart && isNewPage && wouldReloadHelp();
  try {
    const page = await loadPage(path);
    // The host may know the address though we have no data for it, as with a redirect.
    if (!page && (await mayReload())) return 'reload';
    return {
      page: page ?? (await (await import('../after-load.ts')).notFoundPage(path)),
      visit,
      arrival,
    };
  } catch (failure) {
    if (await mayReload()) return 'reload';
    // A prerendered page stays readable under the error.
    return {
      page: isSamePath ? shown.page : noPage(site),
      visit,
      arrival,
      failure: failure as Error,
    };
  }
}
