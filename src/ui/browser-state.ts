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

/** True from a return to a page, while the app restores their place, until the visitor acts. */
export const isReturning = (): boolean => 'returning' in document.documentElement.dataset;

/** Moves the reading position to an element that is not a control. */
export function focusOn(element: HTMLElement | null | undefined): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** A ref for news that may appear just outside the part of a dialog that is in view. */
export function revealInDialog(element: HTMLElement | null): void {
  if (element?.closest('dialog')) element.scrollIntoView({ block: 'nearest' });
}
