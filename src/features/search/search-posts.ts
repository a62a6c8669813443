import { paths } from '#domain/paths.ts';
import type { SearchAnswer, SearchCatalogue, SearchRequest } from '#domain/search.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { callEngine, startEngine } from '#features/engine/engine.ts';
import { site } from '#ui/document-data.ts';
import { loadTimeLimit } from '#features/loading/load-code.ts';

const parallelDownloads = 3;

/** The service worker then keeps the search on the device, through later deploys too. */
async function keepOffline(address: string): Promise<void> {
  (await navigator.serviceWorker.ready).active?.postMessage({ keep: address });
}

async function load(): Promise<SearchCatalogue> {
  startEngine();
  const address = site.base + paths.search;
  const fetching = fetch(address).then((response) => response.json());
  const catalogue: SearchCatalogue = await withTimeLimit(loadTimeLimit, fetching);
  // A call for each shard, so that a slow link need not bring them all within one time limit.
  const queue = catalogue.shards.values();
  const work = async (): Promise<void> => {
    for (const shard of queue) await callEngine((engine) => engine.loadPosts(shard));
  };
  await Promise.all(Array.from({ length: parallelDownloads }, work));
  keepOffline(address).catch(() => undefined);
  return catalogue;
}

let loading: Promise<SearchCatalogue> | undefined;

export function prepareSearch(): Promise<SearchCatalogue> {
  loading ??= load();
  loading.catch(() => (loading = undefined));
  return loading;
}

export type Found = SearchAnswer & SearchRequest & Pick<SearchCatalogue, 'words'>;

/** Gives nothing for a search that was called off while the posts were loading. */
export async function searchPosts(
  signal: AbortSignal,
  request: SearchRequest,
): Promise<Found | undefined> {
  const { shards, words } = await prepareSearch();
  if (signal.aborted) return undefined;
  const answer = await callEngine((engine) => engine.searchPosts(shards, request));
  return { ...request, ...answer, words };
}
