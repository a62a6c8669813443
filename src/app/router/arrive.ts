// Where the visitor's eyes and keyboard are put once a navigation has its page.
import * as durations from '#domain/durations.ts';
import { focusOn, scrollBehaviour } from '#ui/browser-state.ts';
import { returnToPlace } from './place.ts';

/** `start` is a document's first page, where the browser may already have scrolled. */
export type Arrival = 'start' | 'new-page' | 'same-page';

/** What mail programs and sentences leave on the end of a link. */
const trailingJunk = /[?&].*|[.,;:!)\]>'"\s]+$/g;

function fragmentTarget(): HTMLElement | null {
  let id = location.hash.slice(1);
  try {
    id = decodeURIComponent(id);
  } catch {
    // A bare percent sign stands for itself.
  }
  return document.getElementById(id) ?? document.getElementById(id.replace(trailingJunk, ''));
}

/** Returns a way to call off a scroll that has not begun. */
export function arrive(arrival: Arrival): (() => void) | undefined {
  const isStart = arrival === 'start';
  if (returnToPlace(isStart)) return undefined;
  if (arrival === 'new-page' || (!isStart && !location.hash)) {
    scrollTo(0, 0);
    focusOn(document.querySelector<HTMLElement>('main h1'));
  }

  const timer = setTimeout(() => {
    const target = isStart && scrollY > 0 ? null : fragmentTarget();
    // The offset for the header is the root's scroll-padding.
    target?.scrollIntoView({ behavior: scrollBehaviour() });
    if (!isStart && !target?.contains(document.activeElement)) focusOn(target);
  }, durations.anchorScroll);
  return () => clearTimeout(timer);
}
