import { useSyncExternalStore } from 'react';
import * as media from './media.ts';

/** Subscribes to window events, in the form that effects and external stores expect. */
export const onWindow =
  (...types: string[]) =>
  (listener: () => void): (() => void) => {
    for (const type of types) addEventListener(type, listener);
    return () => types.forEach((type) => removeEventListener(type, listener));
  };

/** False in prerendered HTML and while hydrating it, since Preact corrects no attribute then. */
export const useBrowserFlag = (
  subscribe: (listener: () => void) => () => void,
  read: () => boolean,
): boolean => useSyncExternalStore(subscribe, read, () => false);

const never = onWindow();

export const useIsHydrated = (): boolean => useBrowserFlag(never, () => true);

const onConnectionChange = onWindow('online', 'offline');

export const useIsOffline = (): boolean =>
  useBrowserFlag(onConnectionChange, () => !navigator.onLine);

export const prefersStillness = (): boolean => matchMedia(media.still).matches;

export const scrollBehaviour = (): ScrollBehavior => (prefersStillness() ? 'instant' : 'smooth');

/** True from a return to a page until the visitor acts. Meanwhile the app restores their place. */
export const isReturning = (): boolean => 'returning' in document.documentElement.dataset;

/** Moves the reading position to an element that is not a control. */
export function focusOn(element: HTMLElement | null | undefined): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** A ref for a notice or a toast, which may appear just outside a dialog's visible part. */
export function revealInDialog(element: HTMLElement | null): void {
  if (element?.closest('dialog')) element.scrollIntoView({ block: 'nearest' });
}
