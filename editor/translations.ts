// Which stale translations the writer has vouched for. The next Publish records it.
import type { Translation } from '#domain/content/translation.ts';
import { createStore } from '#ui/store.ts';

export const confirmed = createStore<Translation[]>([]);

/** Once the original has changed again, it must be confirmed again. */
const isSame = (one: Translation, other: Translation): boolean =>
  one.file === other.file && one.field === other.field && one.change?.after === other.change?.after;

export const isAmong = (all: Translation[], one: Translation): boolean =>
  all.some((each) => isSame(each, one));

export function toggleConfirmed(one: Translation): void {
  const all = confirmed.get();
  confirmed.set(isAmong(all, one) ? all.filter((each) => !isSame(each, one)) : [...all, one]);
}
