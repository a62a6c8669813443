// Chooses what the service worker keeps on the device.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isoDate } from '#domain/dates.ts';
import type { OfflineFile } from '#workers/service-worker/offline-file.ts';
import type { Post } from '#domain/post.ts';
import { brotli, listFiles } from './compress.ts';

export const engineFolder = 'assets/engine/';

/** Brotli bytes of posts and covers that an install fetches. Older posts are kept once read. */
const postAllowance = 80_000;

// These are for crawlers, hosts or installing.
const neverOffline =
  /^(insights\/blog\/index\.html|posts[./]|cards\/|icons\/|404\.html|sw\.js|site\.json|desk\.css|_headers|\.nojekyll|\.well-known\/|\w+\.txt|\w+\.xml)/;

// An article's document repeats the stylesheet, so an install takes only its data and cover.
const isPostFile = (url: string): boolean =>
  /^((data\/)?insights\/blog\/|assets\/cover-)/.test(url);

const isExtra = (url: string): boolean => url.startsWith(engineFolder) || url === 'report.pdf';

/** The files of the newest posts, as far as the allowance goes. */
async function recentPostFiles(contents: Map<string, Buffer>): Promise<Set<string>> {
  const urls = [...contents.keys()];
  const posts = [...contents]
    .filter(([url]) => url.startsWith('data/insights/blog/'))
    .map(([url, data]) => ({ url, post: JSON.parse(String(data)).page.props.post as Post }))
    .sort((first, second) => isoDate(second.post.date).localeCompare(isoDate(first.post.date)));

  const chosen = new Set<string>();
  let bytes = 0;
  for (const { url, post } of posts) {
    // A photograph would use up the allowance, so it is kept only once it has been seen.
    const cover = urls.filter(
      (other) => post.coverImage.src.endsWith(other) && other.endsWith('.svg'),
    );
    const added = [url, ...cover].filter((file) => !chosen.has(file));
    for (const file of added) bytes += (await brotli(contents.get(file) ?? '')).length;
    if (bytes > postAllowance) break;
    for (const file of added) chosen.add(file);
  }
  return chosen;
}

/** In the order of installing: what every page needs comes first. */
export async function offlineFiles(outDir: string): Promise<(OfflineFile & { size: number })[]> {
  const urls = (await listFiles(outDir)).filter((url) => !neverOffline.test(url));
  const contents = new Map<string, Buffer>();
  for (const url of urls) contents.set(url, await readFile(join(outDir, url)));
  const recent = await recentPostFiles(contents);

  function tierOf(url: string): OfflineFile['tier'] {
    if (isPostFile(url)) return recent.has(url) ? 'extra' : 'archive';
    // Initials stand in for a photo that has not been seen.
    if (url.startsWith('assets/photo-')) return 'archive';
    return isExtra(url) ? 'extra' : 'core';
  }

  const files = [...contents].map(([url, data]) => ({
    url,
    revision: createHash('sha256').update(data).digest('hex').slice(0, 8),
    tier: tierOf(url),
    size: data.length,
  }));
  return files.sort(
    (first, second) => Number(first.tier !== 'core') - Number(second.tier !== 'core'),
  );
}
