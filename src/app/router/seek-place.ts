// Finds the visitor's place in a page that is not as they left it, and gives it the focus.
import { focusOn } from '#ui/browser-state.ts';
import { all, controls, currentLayout, landmarks, restoreView, type Place } from './place.ts';

function positionAt(progress: number): number {
  const tops = landmarks();
  const step = progress * tops.length;
  const [from = 0, to = from + innerHeight] = tops.slice(step);
  return from + (to - from) * (step % 1);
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
  const { top, layout, progress, focus, hasFocusRing } = place;
  restoreView(place);
  if (top && progress && layout !== currentLayout()) scrollTo(0, positionAt(progress));
  if (isStart && !top) return;
  const candidates = [all(controls)[focus], ...all('h1, h2, h3'), ...all('main p, footer a')];
  const target = candidates.find(isInView);
  if (target && isStart && !hasFocusRing) hideFocusRing(target);
  focusOn(target);
}

/**
 * Content may come late, so the place is sought until the page is as tall as it was. In another
 * layout that height means nothing, and the search lasts until the visitor acts.
 */
export const seekPlace = (place: Place, isStart: boolean, isWanted: () => boolean): Promise<void> =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(seek);
    function seek(): void {
      if (isWanted()) restore(place, isStart);
      const isWhole =
        place.layout === currentLayout() && document.body.offsetHeight >= place.height;
      if (isWanted() && !isWhole) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document.body);
    seek();
  });
