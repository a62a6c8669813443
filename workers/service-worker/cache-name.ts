/** Sites that share an origin keep apart. */
const cachePrefix = `site:${import.meta.env.BASE_URL}:`;

/** Raise the version when what is stored changes shape; other versions are then cleared. */
export const cacheName = `${cachePrefix}1`;

export const seenCacheName = `${cacheName}:seen`;

export async function deleteCaches(isDoomed: (name: string) => boolean): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(names.filter(isDoomed).map((name) => caches.delete(name)));
}
