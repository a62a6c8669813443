import { useEffect, useRef, type RefObject } from 'react';
import { focusOn, isReturning } from '#ui/browser-state.ts';

/** A view can arrive seconds late, when the visitor has gone on to the header or a dialog, or is back at their place. */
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
