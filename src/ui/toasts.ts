import type { ReactNode } from 'react';
import * as durations from '#domain/durations.ts';
import { createStore } from './store.ts';

export interface Toast {
  /** A success fades by itself; the others stay until they are dismissed or outdated. */
  tone: 'success' | 'error' | 'info';
  text: string;
  actions?: ReactNode;
  /** A toast replaces an earlier one on the same topic. */
  topic: string;
}

export const toasts = createStore<Toast[]>([]);

/** The id of the open dialog. All else is inert then, so toasts must show inside it. */
export const toastHost = createStore<string | undefined>(undefined);

/** An earlier success is dropped, as its fading would move the form under the visitor's finger. */
export function moveToastsInto(dialogId: string): void {
  toasts.set(toasts.get().filter(({ tone }) => tone !== 'success'));
  toastHost.set(dialogId);
}

export function moveToastsOutOf(dialogId: string): void {
  if (toastHost.get() === dialogId) toastHost.set(undefined);
}

export function dismissToast(topic: string): void {
  toasts.set(toasts.get().filter((toast) => toast.topic !== topic));
}

export function showToast(toast: Toast): void {
  dismissToast(toast.topic);
  toasts.set([...toasts.get(), toast]);
  if (toast.tone !== 'success') return;
  setTimeout(() => toasts.set(toasts.get().filter((shown) => shown !== toast)), durations.toast);
}
