// Names what the service worker keeps on the device. Whatever else is in dist/ is left alone.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { articlePath, dataPath, paths } from '#domain/paths.ts';
import type { OfflineFile } from '#workers/service-worker/offline-file.ts';
import { engineFolder, isOwnFile } from './app-config.ts';
import { brotli, listFiles } from './compress.ts';
import { pagesOf } from './pages.ts';
import type { Site } from './site.ts';

/** By path from the site's root. */
type Named = [path: string, tier: OfflineFile['tier']][];

/** Brotli bytes of posts and covers that an install fetches. Older posts are kept once read. */
const postAllowance = 80_000;

/** The most that an owner's own report or icon may weigh and still go to every visitor. */
const ownFileAllowance = 300_000;

/** Pictures are kept once they have been seen, and attachments not at all. */
const ownersAsset = /^assets\/((cover|figure|photo)-|files\/)/;

const assetsOf = async ({ settings }: Site): Promise<Named> =>
  (await listFiles(join(settings.outDir, 'assets')))
    .map((name) => `assets/${name}`)
    .filter((url) => !ownersAsset.test(url) && !isOwnFile(url))
    .map((url) => [`/${url}`, url.startsWith(engineFolder) ? 'extra' : 'core']);

const pageFilesOf = (site: Site): Named =>
  pagesOf(site)
    .filter(({ post }) => !post)
    .flatMap(({ data: { path } }) => [
      `${path === paths.home ? '/index' : path}.html`,
      dataPath(path),
    ])
    .map((path) => [path, 'core']);

function smallFilesOf({ settings }: Site): Named {
  const wanted: Named = [
    [paths.emptyShell, 'core'],
    [paths.favicon, 'core'],
    [paths.manifest, 'core'],
    [paths.calendar, 'core'],
    [paths.sampleReport, 'extra'],
  ];
  return wanted.filter(([path]) => {
    const file = join(settings.outDir, path);
    return existsSync(file) && (!isOwnFile(path) || statSync(file).size <= ownFileAllowance);
  });
}

/** An article's document repeats the stylesheet, so an install takes only its data and cover. */
async function postFilesOf({ index, files, settings }: Site): Promise<Named> {
  const named: Named = [];
  const counted = new Set<string>();
  let bytes = 0;
  for (const { slug, coverImage } of index) {
    const data = dataPath(articlePath(slug));
    // A photograph would use up the allowance.
    const cover = coverImage.src.endsWith('.svg')
      ? [coverImage.src.slice(settings.base.length - 1)]
      : [];
    const wanted = [data, ...cover].filter((path) => !counted.has(path));
    for (const path of bytes > postAllowance ? [] : wanted) {
      counted.add(path);
      bytes += (await brotli(Buffer.from(files.get(path.slice(1)) ?? ''))).length;
    }
    if (bytes > postAllowance) named.push([data, 'archive']);
    else named.push(...wanted.map((path): Named[number] => [path, 'extra']));
    named.push([`${articlePath(slug)}.html`, 'archive']);
  }
  return named;
}

/** In the order of installing: what every page needs comes first. */
export async function offlineFiles(site: Site): Promise<(OfflineFile & { size: number })[]> {
  const named = [
    ...(await assetsOf(site)),
    ...pageFilesOf(site),
    ...smallFilesOf(site),
    ...(await postFilesOf(site)),
  ];
  return named
    .map(([path, tier]) => {
      const url = path.slice(1);
      const data = readFileSync(join(site.settings.outDir, url));
      const revision = createHash('sha256').update(data).digest('hex').slice(0, 8);
      return { url, revision, tier, size: data.length };
    })
    .sort((first, second) => Number(first.tier !== 'core') - Number(second.tier !== 'core'));
}

/** What a built site's service worker installs, read from its own list. */
export function installedFiles(outDir: string): string[] {
  const entries =
    readFileSync(join(outDir, 'sw.js'), 'utf8').match(/\{[^{}]*"tier":[^{}]*\}/g) ?? [];
  return entries
    .map((entry) => JSON.parse(entry) as OfflineFile)
    .filter(({ tier }) => tier !== 'archive')
    .map(({ url }) => url);
}
