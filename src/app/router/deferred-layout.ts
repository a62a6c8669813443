// A document's first screen is painted before the parts below it are laid out. Those have only an
// estimated height meanwhile, which anchors and saved positions cannot rely on.
import { deferred } from '#ui/layout.css.ts';

export function stopDeferring(): void {
  delete document.documentElement.dataset.defers;
}

/** Lays out one part in each task, so that no task is long. */
export function layOutDeferredParts(): void {
  const part = document.querySelector(`[data-defers] .${deferred}`);
  if (!part) return stopDeferring();
  part.classList.remove(deferred);
  part.getBoundingClientRect();
  setTimeout(layOutDeferredParts);
}
