// What every screen knows of the site: its files and changes, the firm, and its people.
import type { Overview } from '#domain/editor-api.ts';
import { createStore, useStore } from '#ui/store.ts';
import { call } from './api.ts';

const store = createStore<Overview | undefined>(undefined);

/** The screens are shown only once it has come. */
export const useSite = (): Overview => useStore(store) as Overview;

export const currentSite = (): Overview => store.get() as Overview;

let [asked, shown] = [0, 0];

/** An answer that a later one has overtaken is dropped. */
export async function refreshSite(): Promise<void> {
  const turn = ++asked;
  const overview = await call('overview');
  if (turn < shown) return;
  shown = turn;
  store.set(overview);
}

/** Where this fails, the notice of the connection says why. */
export const refreshQuietly = (): Promise<void> => refreshSite().catch(() => {});

/** A picture as the content names it: beside the file, in one of the folders, or in public/. */
export function pictureUrl({ files, filesRoot }: Overview, given: string): string | undefined {
  const ending = `/${given.replace(/^[./]+/, '')}`;
  const found = files.find(({ name }) => `/${name}`.endsWith(ending));
  return found && `${filesRoot}/${found.name.split('/').map(encodeURIComponent).join('/')}`;
}
