import { focusOn, isReturning } from '#ui/browser-state.ts';

/** Each view replaces the control that led to it, so eyes and keyboard are taken to the view. */
export function focusView(
  view: Element | null,
  target = 'h2',
  block: ScrollLogicalPosition = 'start',
): void {
  // After Back the router has a place for the visitor. Otherwise a view can arrive seconds late,
  // when they have gone on to the header or a dialog.
  if (isReturning() || document.querySelector(':focus:not(main, main *)')) return;
  view?.scrollIntoView({ block });
  focusOn(view?.querySelector<HTMLElement>(target));
}
