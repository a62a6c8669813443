import { useEffect, useState, type JSX, type ReactNode } from 'react';

let isAllowed = false;

/** It is off while prerendering or hydrating, and when there is a place to scroll to. */
export function allowGradualRendering(allows: boolean): void {
  isAllowed = allows;
}

interface GraduallyProps {
  /** As many as the first screen needs. */
  atOnce?: number;
  children: ReactNode[];
}

/** Renders its children a frame apart, so that a long view is no long task. */
export function Gradually({ atOnce = 1, children }: GraduallyProps): JSX.Element {
  const [count, setCount] = useState(isAllowed ? atOnce : Infinity);
  useEffect(() => {
    if (count < Infinity) setTimeout(setCount, 0, count < children.length ? count + 1 : Infinity);
  }, [count, children.length]);
  return <>{children.slice(0, count)}</>;
}
