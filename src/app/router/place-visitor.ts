// Where the visitor's eyes and keyboard are put once a navigation has its page.
import { durations } from '#domain/durations.ts';
import { focusOn, scrollBehaviour } from '#ui/browser-state.ts';
import { savedScroll } from './history.ts';

function fragmentTarget(): HTMLElement | null {
  const id = location.hash.slice(1);
  try {
    return document.getElementById(decodeURIComponent(id));
  } catch {
    return document.getElementById(id);
  }
}

export interface Placing {
  isNewPage: boolean;
  focus: 'move' | 'if-lost' | 'none';
}

/** Returns a way to call off a scroll that has not begun. */
export function placeVisitor({ isNewPage, focus }: Placing): () => void {
  const isLost = document.activeElement === document.body;
  const movesFocus = focus === 'move' || (focus === 'if-lost' && isLost);
  const saved = savedScroll();
  if (isNewPage || saved !== undefined || !location.hash) scrollTo(0, saved ?? 0);
  if (movesFocus && isNewPage) focusOn(document.querySelector<HTMLElement>('main h1'));

  const timer = setTimeout(() => {
    const target = saved === undefined ? fragmentTarget() : null;
    // The offset for the header is the root's scroll-padding.
    target?.scrollIntoView({ behavior: scrollBehaviour() });
    if (movesFocus && !target?.contains(document.activeElement)) focusOn(target);
  }, durations.hashScroll);
  return () => clearTimeout(timer);
}
