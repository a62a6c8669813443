// What is below the first screen comes just after it, a part at a time.
import { useEffect, useState, type JSX, type ReactNode } from 'react';
import { deferred } from './layout.css.ts';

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

/** A `deferred` part has only an estimated height, which anchors and saved places cannot rely on. */
export function stopDeferring(): void {
  delete document.documentElement.dataset.defers;
}

/** Lays out one of a document's deferred parts in each task, so that no task is long. */
export function layOutDeferredParts(): void {
  const part = document.querySelector(`[data-defers] .${deferred}`);
  if (!part) return stopDeferring();
  part.classList.remove(deferred);
  part.getBoundingClientRect();
  setTimeout(layOutDeferredParts);
}
