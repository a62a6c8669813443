// The visitor's place in a page: noted on leaving it, and restored on return.
import { addNote, currentVisit, notesOf } from '#features/history/visits.ts';
import { isReturning, onWindow } from '#ui/browser-state.ts';
import { stopDeferring } from '#ui/Gradually.tsx';

export interface Place {
  top: number;
  height: number;
  /** The width and language that those pixels were measured in. */
  layout?: string;
  /** How far through the page's `landmarks`, from 0 to 1, which holds in any layout. */
  progress?: number;
  open: boolean[];
  /** The focused control's index among all `controls`. */
  focus: number;
  hasFocusRing?: boolean;
}

export const all = <Found extends HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

export const controls = 'a, button, summary, [type=checkbox]';
const disclosures = (): HTMLDetailsElement[] => all('main details');

export const currentLayout = (): string => innerWidth + document.documentElement.lang;

/** The scroll positions at which each heading, and the footer, is a third down the screen. */
export function landmarks(): number[] {
  let last = -Infinity;
  // One that is hidden, or beside an earlier one, counts as level with it.
  return all('main, main :is(h1, h2, h3):not(nav *), footer').map((element) => {
    const top = element.getClientRects()[0]?.top ?? -Infinity;
    return (last = Math.max(last, top + scrollY - innerHeight / 3));
  });
}

function currentProgress(): number {
  const tops = landmarks();
  const index = tops.filter((top) => top <= scrollY).length - 1;
  const [from = scrollY, to = from + innerHeight] = tops.slice(index);
  return (index + Math.min((scrollY - from) / (to - from), 0.999)) / tops.length;
}

export const savedPlace = (): Place | undefined => notesOf(currentVisit()).place as Place;

/** The visit whose page is on screen. Empty from leaving it until the next page is shown. */
let placedVisit = '';
/** The place that is still being restored. The interim position must not overwrite it. */
let sought: Place | undefined;

function notePlace(): void {
  if (placedVisit && !(sought && isReturning())) {
    addNote(placedVisit, 'place', {
      top: scrollY,
      height: document.body.offsetHeight,
      layout: currentLayout(),
      progress: currentProgress(),
      open: disclosures().map(({ open }) => open),
      focus: all(controls).indexOf(document.activeElement as HTMLElement),
      hasFocusRing: all(':focus-visible').length > 0,
    } satisfies Place);
  }
  if (placedVisit !== currentVisit()) placedVisit = '';
}

export function restoreView({ open, top }: Place): void {
  disclosures().forEach((details, index) => (details.open = open[index] ?? details.open));
  scrollTo(0, top);
}

/** Restores the current visit's place, if it has one. True if the caller must not scroll. */
export function returnToPlace(isStart: boolean): boolean {
  placedVisit = currentVisit();
  // A visitor who has begun to use a new document stays where they are.
  const mayMove = !isStart || isReturning();
  const place = (sought = mayMove ? savedPlace() : undefined);
  document.documentElement.toggleAttribute('data-returning', !!place);
  if (!place) return !mayMove;

  stopDeferring();
  restoreView(place);
  const isWanted = (): boolean => sought === place && isReturning();
  // Should that code not arrive, the same position will do.
  void import('../after-load.ts')
    .then(({ seekPlace }) => seekPlace(place, isStart, isWanted))
    .catch(() => undefined)
    .then(() => isWanted() && (sought = undefined));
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
  onWindow('popstate', 'pagehide', 'visibilitychange')(notePlace);
  // A dialog or a search changes the history without leaving the page, and measuring it is slow.
  onWindow('pushState', 'replaceState')(() => placedVisit !== currentVisit() && notePlace());
  takeOverScrolling();
  addEventListener('pageshow', takeOverScrolling);
  addEventListener('pagehide', handBackScrolling);
}
