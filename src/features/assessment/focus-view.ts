import { focusOn, isReturning } from '#ui/browser-state.ts';

/** Scrolls to a new view and focuses it, since it has replaced the control that led to it. */
export function focusView(
  view: Element | null,
  target = 'h2',
  block: ScrollLogicalPosition = 'start',
): void {
  // After Back the router restores the visitor's place. And a view can come seconds late, when they
  // have gone on to the header or a dialog.
  if (isReturning() || document.querySelector(':focus:not(main, main *)')) return;
  view?.scrollIntoView({ block });
  focusOn(view?.querySelector<HTMLElement>(target));
}
