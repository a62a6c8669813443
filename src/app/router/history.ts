// Each history entry remembers where the visitor had scrolled to.
import { navigate } from 'wouter/use-browser-location';
import { currentVisit as entryVisit } from '#ui/visits.ts';

interface EntryState {
  /** Tells apart two visits to one address, so that a repeated click scrolls again. */
  visit?: number;
  scroll?: number;
}

const entryState = (): EntryState => history.state ?? {};

/** Changes with each navigation, but not with the query, which is a page's own business. */
export const currentVisit = (): string => `${location.pathname}${location.hash} ${entryVisit()}`;

export const savedScroll = (): number | undefined => entryState().scroll;

/** The visit that is on screen. The address runs ahead of it while the next page loads. */
let shownVisit: string | undefined;

export function markShown(visit?: string): void {
  shownVisit = visit;
}

function saveScroll(): void {
  if (shownVisit === currentVisit()) history.replaceState({ ...entryState(), scroll: scrollY }, '');
}

export function goTo(address: string): void {
  saveScroll();
  navigate(address, { replace: address === location.href, state: { visit: Math.random() } });
}

/** Across documents the browser restores the position itself, sooner than we could. */
function handBackScrolling(): void {
  history.scrollRestoration = 'auto';
}

/** Loads the current address from scratch, without the scroll position of the page on screen. */
export function loadAfresh(): void {
  removeEventListener('pagehide', handBackScrolling);
  location.reload();
}

const scrollSettleTime = 100;

export function trackScrolling(): void {
  const takeOver = (): void => {
    history.scrollRestoration = 'manual';
  };
  takeOver();
  addEventListener('pageshow', takeOver);
  addEventListener('pagehide', handBackScrolling);

  // The visitor, or the browser, may have scrolled before the app was listening.
  if (scrollY > 0) saveScroll();
  let settling: ReturnType<typeof setTimeout>;
  addEventListener('scroll', () => {
    clearTimeout(settling);
    settling = setTimeout(saveScroll, scrollSettleTime);
  });
}
