// The visitor's place in a page: noted on leaving it, and restored on return.
import { addNote, currentVisit, notesOf } from '#features/history/visits.ts';
import { focusOn, isReturning, onWindow } from '#ui/browser-state.ts';

interface Place {
  top: number;
  height: number;
  open: boolean[];
  /** The focused control's index among all `controls`. */
  focus: number;
}

const all = <Found extends HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

const controls = 'a, button, summary, [type=checkbox]';
const disclosures = (): HTMLDetailsElement[] => all('main details');

export const savedPlace = (): Place | undefined => notesOf(currentVisit()).place as Place;

/** The visit whose page is on screen. Empty from leaving it until the next page is shown. */
let placedVisit = '';
let awaitingContent: ResizeObserver | undefined;

function notePlace(): void {
  // While a saved place is still being restored, the interim position must not overwrite it.
  if (placedVisit && !(awaitingContent && isReturning())) {
    addNote(placedVisit, 'place', {
      top: scrollY,
      height: document.body.offsetHeight,
      open: disclosures().map(({ open }) => open),
      focus: all(controls).indexOf(document.activeElement as HTMLElement),
    } satisfies Place);
  }
  if (placedVisit !== currentVisit()) placedVisit = '';
}

function isInView(element?: HTMLElement): boolean {
  const box = element?.getClientRects()[0];
  return !!box && element.contains(document.elementFromPoint(box.x + 4, box.y + 4));
}

function restore({ top, open, focus }: Place, movesFocus: boolean): void {
  disclosures().forEach((details, index) => (details.open = open[index] ?? details.open));
  scrollTo(0, top);
  const candidates = [all(controls)[focus], ...all('h1, h2, h3'), ...all('main p, footer a')];
  if (movesFocus) focusOn(candidates.find(isInView));
}

function stopWaiting(): void {
  awaitingContent?.disconnect();
  awaitingContent = undefined;
}

/** Restores the current visit's place, if it has one. True if the caller must not scroll. */
export function returnToPlace(isStart: boolean): boolean {
  stopWaiting();
  placedVisit = currentVisit();
  const place = savedPlace();
  // A visitor who has begun to use a new document stays where they are.
  const mayMove = !isStart || isReturning();
  document.documentElement.toggleAttribute('data-returning', mayMove && !!place);
  if (!place || !mayMove) return !mayMove;

  // Content may come late, so the place is sought until the page is as tall as it was.
  const seek = (): void => {
    if (isReturning()) restore(place, !isStart || place.top > 0);
    if (!isReturning() || document.body.offsetHeight >= place.height) stopWaiting();
  };
  awaitingContent = new ResizeObserver(seek);
  awaitingContent.observe(document.body);
  seek();
  return true;
}

/** Across documents the browser restores the position itself, sooner than we could. */
function handBackScrolling(): void {
  history.scrollRestoration = 'auto';
}

function takeOverScrolling(): void {
  history.scrollRestoration = 'manual';
}

/** Loads the current address from scratch, without the scroll position of the page on screen. */
export function loadAfresh(): void {
  removeEventListener('pagehide', handBackScrolling);
  location.reload();
}

/** Must listen before the router does, to see each page as it was left. */
export function trackPlaces(): void {
  onWindow('popstate', 'pushState', 'replaceState', 'pagehide', 'visibilitychange')(notePlace);
  takeOverScrolling();
  addEventListener('pageshow', takeOverScrolling);
  addEventListener('pagehide', handBackScrolling);
}
