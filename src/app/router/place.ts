// The visitor's place in a page: noted on leaving it, and restored on return.
import { addNote, currentVisit, notesOf } from '#features/history/visits.ts';
import { focusOn, isReturning, onWindow } from '#ui/browser-state.ts';
import { stopDeferring } from './deferred-layout.ts';

interface Place {
  top: number;
  height: number;
  /** How far through the page's `landmarks`, from 0 to 1. It outlasts another width or language. */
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

function restore(place: Place, isStart: boolean): void {
  const { top, height, progress, open, focus, hasFocusRing } = place;
  disclosures().forEach((details, index) => (details.open = open[index] ?? details.open));
  const isLaidOutAnew = top && progress && height !== document.body.offsetHeight;
  scrollTo(0, isLaidOutAnew ? positionAt(progress) : top);
  if (isStart && !top) return;
  // A new document rings any control that a script focuses, since it has seen no touch or click.
  const control = isStart && !hasFocusRing ? undefined : all(controls)[focus];
  focusOn([control, ...all('h1, h2, h3'), ...all('main p, footer p')].find(isInView));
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
  // Content may come late, so the place is sought until the page is just as tall as it was.
  const seek = (): void => {
    if (isReturning()) restore(place, isStart);
    if (!isReturning() || document.body.offsetHeight === place.height) stopWaiting();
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
