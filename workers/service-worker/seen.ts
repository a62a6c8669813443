// Pictures and unlisted posts are in no list, so each is kept once the visitor has seen it.
import { withTimeLimit } from '#domain/waiting.ts';
import { seenCacheName } from './cache.ts';

/** Beyond this many files, the oldest make room. */
const capacity = 300;
const refreshTimeLimit = 10_000;

export const readSeen = (address: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName: seenCacheName, ignoreVary: true }).catch(() => undefined);

async function keep(address: string, response: Response): Promise<void> {
  const cache = await caches.open(seenCacheName);
  // A post that the owner has withdrawn leaves the device too.
  if (response.status === 404) await cache.delete(address, { ignoreVary: true });
  // A host may answer anything with a page and 200.
  if (!response.ok || !/^image\/|json/.test(response.headers.get('Content-Type') ?? '')) return;
  await cache.put(address, response);
  for (const oldest of (await cache.keys()).slice(0, -capacity)) await cache.delete(oldest);
}

export async function fetchAndRemember(address: string): Promise<Response> {
  const response = await fetch(address);
  keep(address, response.clone()).catch(() => undefined);
  return response;
}

/** A post's data must be of the same deploy as the code that shows it. */
export async function refreshSeenPosts(): Promise<void> {
  const posts = (await (await caches.open(seenCacheName)).keys()).filter(({ url }) =>
    url.endsWith('.json'),
  );
  await Promise.allSettled(
    posts.map(async ({ url }) => keep(url, await withTimeLimit(refreshTimeLimit, fetch(url)))),
  );
}
