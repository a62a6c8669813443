/** Holds the sub-path, so that sites which share an origin leave each other's caches alone. */
const cachePrefix = `site:${SITE.root}/:`;

/** Raise the version when what is stored changes shape; other versions are then cleared. */
export const cacheName = `${cachePrefix}1`;

export const seenCacheName = `${cacheName}:seen`;

export async function deleteCaches(shouldDelete: (name: string) => boolean): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(names.filter(shouldDelete).map((name) => caches.delete(name)));
}
