// One cache serves every deploy. A file's key holds its revision, so an unchanged file is fetched
// once, and an install that breaks off resumes with what it had.
import { paths } from '#domain/paths.ts';
import type { OfflineFile } from '#domain/site.ts';

declare const self: ServiceWorkerGlobalScope;

/** Holds the sub-path, so that sites which share an origin leave each other's caches alone. */
const cachePrefix = `site:${SITE.root}/:`;

/** Raise the version when what is stored changes shape; other versions are then cleared. */
const cacheName = `${cachePrefix}1`;

export const seenCacheName = `${cacheName}:seen`;

export async function deleteCaches(shouldDelete: (name: string) => boolean): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(names.filter(shouldDelete).map((name) => caches.delete(name)));
}

/** By path from the site's root. */
export const files = new Map(SITE.files.map((file) => [`/${file.url}`, file]));

const parallelDownloads = 3;
const downloadTimeLimit = 90_000;

/** Lists the hashed files of the deploy that was last active. */
const lastDeployKey = `${SITE.root}/last-deploy.json`;

const addressOf = ({ url }: OfflineFile): string => `${location.origin}${SITE.root}/${url}`;

/** Such a name changes with the content, so it needs no revision. */
const hasHashedName = ({ url }: OfflineFile): boolean => url.startsWith('assets/');

const keyOf = (file: OfflineFile): string =>
  addressOf(file) + (hasHashedName(file) ? '' : `?revision=${file.revision}`);

/** Storage that has failed counts as empty, so that the network still serves the site. */
export const readCached = (file: OfflineFile | string): Promise<Response | undefined> =>
  caches
    .match(typeof file === 'string' ? file : keyOf(file), { cacheName, ignoreVary: true })
    .catch(() => undefined);

const fetchFile = (file: OfflineFile, options?: RequestInit): Promise<Response> =>
  fetch(addressOf(file), { cache: hasHashedName(file) ? 'default' : 'no-cache', ...options });

/** A navigation refuses a response that was redirected, as hosts do to drop `.html`. */
const withoutRedirect = (response: Response): Response => new Response(response.body, response);

/** False if it is not what the build made: a host may answer anything with a page and 200. */
async function keepIfGenuine(file: OfflineFile, response: Response): Promise<boolean> {
  const body = await response.arrayBuffer();
  const hash = new DataView(await crypto.subtle.digest('SHA-256', body)).getUint32(0);
  if (hash !== Number.parseInt(file.revision, 16)) return false;
  const copy = new Response(body, { headers: response.headers });
  await (await caches.open(cacheName)).put(keyOf(file), copy);
  return true;
}

/** From the network, keeping a copy if it can. */
export async function fetchAndKeep(file: OfflineFile): Promise<Response> {
  const response = await fetchFile(file);
  keepIfGenuine(file, response.clone()).catch(() => undefined);
  return withoutRedirect(response);
}

export async function download(file: OfflineFile): Promise<void> {
  if (await readCached(file)) return;
  // Safari has `AbortSignal.timeout` only from version 16.
  const limit = new AbortController();
  setTimeout(() => limit.abort(), downloadTimeLimit);
  const options = { priority: 'low', signal: limit.signal } as const;
  const response = await fetchFile(file, options);
  if (await keepIfGenuine(file, response)) return;
  // The browser's own cache may be holding a wrong answer.
  if (response.ok && hasHashedName(file)) {
    if (await keepIfGenuine(file, await fetchFile(file, { ...options, cache: 'reload' }))) return;
  }
  // An extra that the host no longer has must not keep visitors on an old deploy.
  const isMissing = response.ok || response.status === 404;
  if (file.tier === 'core' || !isMissing) throw new Error(`${file.url} could not be fetched`);
}

/** Takes any sub-path off the path of an address. */
export const fromRoot = (pathname: string): string => pathname.slice(SITE.root.length);

/** The prefix of the language that a path from the site's root is in. */
export function prefixOf(path: string): string {
  const prefix = `/${path.split('/')[1]}`.toLowerCase();
  return files.has(prefix + paths.emptyShell) ? prefix : '';
}

const prefixesOf = (addressed: { url: string }[]): string[] =>
  addressed.map(({ url }) => prefixOf(fromRoot(new URL(url).pathname)));

/** The languages whose copy of a file is on the device, from any deploy. */
async function prefixesWith(path: string): Promise<string[]> {
  const kept = await (await caches.open(cacheName)).keys();
  return prefixesOf(kept.filter(({ url }) => url.includes(path)));
}

export async function installFiles(): Promise<void> {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const tiers = connection?.saveData ? ['core'] : ['core', 'extra'];
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const visited = [...prefixesOf([...tabs]), ...(await prefixesWith(paths.emptyShell))];
  const searched = await prefixesWith(paths.search);
  function isWanted({ tier, prefix }: OfflineFile): boolean {
    if (tier === 'search') return searched.some((each) => each === (prefix ?? each));
    return tiers.includes(tier) && [undefined, ...visited].includes(prefix);
  }
  // The downloads share one iterator, so each file is taken once.
  const queue = [...files.values()].filter(isWanted).values();
  const work = async (): Promise<void> => {
    for (const file of queue) await download(file);
  };
  await Promise.all(Array.from({ length: parallelDownloads }, work));
}

async function recordDeploy(): Promise<void> {
  const hashed = [...files.values()].filter(hasHashedName).map(keyOf);
  await (await caches.open(cacheName)).put(lastDeployKey, new Response(JSON.stringify(hashed)));
}

/** Fetches what has been evicted since the install, or what the install had to leave out. */
export async function refill(): Promise<void> {
  // A tab may ask while a worker is taking over, which must still find the previous deploy's record.
  if (!(await readCached(lastDeployKey))) await recordDeploy();
  await installFiles();
}

/** Keeps this deploy's files, and the previous deploy's hashed ones for tabs that still run it. */
export async function clearOldFiles(): Promise<void> {
  await deleteCaches((name) => name !== cacheName && name !== seenCacheName);
  const cache = await caches.open(cacheName);
  const previous: string[] = (await (await cache.match(lastDeployKey))?.json()) ?? [];
  const kept = new Set([...[...files.values()].map(keyOf), ...previous]);

  const stale = (await cache.keys()).filter(({ url }) => !kept.has(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await recordDeploy();
}
