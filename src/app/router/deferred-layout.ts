// A page's first screen is painted before the parts below it are laid out. Those have only an
// estimated height meanwhile, which anchors and saved positions cannot rely on.
import { deferred } from '#ui/layout.css.ts';

/** A part to a task, so that no task is long. */
function layOutNextPart(): void {
  const part = document.querySelector(`[data-defers] .${deferred}`);
  if (!part) return deferLayout(false);
  part.classList.remove(deferred);
  part.getBoundingClientRect();
  setTimeout(layOutNextPart);
}

export function deferLayout(isDeferred: boolean): void {
  document.documentElement.toggleAttribute('data-defers', isDeferred);
  if (isDeferred) requestAnimationFrame(() => setTimeout(layOutNextPart));
}
