// The visitor's place in a page: noted on leaving it, and restored on return.
import { addNote, currentVisit, notesOf } from '#features/history/visits.ts';
import { focusOn, isReturning, onWindow } from '#ui/browser-state.ts';
import { stopDeferring } from './deferred-layout.ts';

interface Place {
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

const all = <Found extends HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

const controls = 'a, button, summary, [type=checkbox]';
const disclosures = (): HTMLDetailsElement[] => all('main details');

const currentLayout = (): string => innerWidth + document.documentElement.lang;

/** The scroll positions at which each heading, and the footer, is a third down the screen. */
function landmarks(): number[] {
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

function positionAt(progress: number): number {
  const tops = landmarks();
  const step = progress * tops.length;
  const [from = 0, to = from + innerHeight] = tops.slice(step);
  return from + (to - from) * (step % 1);
}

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
      layout: currentLayout(),
      progress: currentProgress(),
      open: disclosures().map(({ open }) => open),
      focus: all(controls).indexOf(document.activeElement as HTMLElement),
      hasFocusRing: all(':focus-visible').length > 0,
    } satisfies Place);
  }
  if (placedVisit !== currentVisit()) placedVisit = '';
}

function isInView(element?: HTMLElement): boolean {
  const box = element?.getClientRects()[0];
  return !!box && element.contains(document.elementFromPoint(box.x + 4, box.y + 4));
}

/** A new document rings whatever a script focuses, since it has seen no touch or click. */
function hideFocusRing({ style }: HTMLElement): void {
  style.outline = '0';
  addEventListener('keydown', () => (style.outline = ''), { once: true });
}

function restore(place: Place, isStart: boolean): void {
  const { top, layout, progress, open, focus, hasFocusRing } = place;
  disclosures().forEach((details, index) => (details.open = open[index] ?? details.open));
  scrollTo(0, top && progress && layout !== currentLayout() ? positionAt(progress) : top);
  if (isStart && !top) return;
  const candidates = [all(controls)[focus], ...all('h1, h2, h3'), ...all('main p, footer a')];
  const target = candidates.find(isInView);
  if (target && isStart && !hasFocusRing) hideFocusRing(target);
  focusOn(target);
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

  stopDeferring();
  // Content may come late, so the place is sought until the page is as tall as it was. In
  // another layout that height means nothing, and the search lasts until the visitor acts.
  const seek = (): void => {
    if (isReturning()) restore(place, isStart);
    const isWhole = place.layout === currentLayout() && document.body.offsetHeight >= place.height;
    if (!isReturning() || isWhole) stopWaiting();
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
  onWindow('popstate', 'pagehide', 'visibilitychange')(notePlace);
  // A dialog or a search changes the history without leaving the page, and measuring it is slow.
  onWindow('pushState', 'replaceState')(() => placedVisit !== currentVisit() && notePlace());
  takeOverScrolling();
  addEventListener('pageshow', takeOverScrolling);
  addEventListener('pagehide', handBackScrolling);
}
