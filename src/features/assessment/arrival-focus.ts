import { useEffect, useRef, type RefObject } from 'react';
import { focusOn, isReturning } from '#ui/browser-state.ts';

/** A view can arrive late, when the visitor is in the header, a dialog or their former place. */
export const hasMovedOn = (): boolean =>
  isReturning() || document.querySelector(':focus:not(main, main *)') !== null;

/** For the heading of a view that replaces the control which led to it. */
export function useArrivalFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!hasMovedOn()) focusOn(heading.current);
  }, []);
  return heading;
}
