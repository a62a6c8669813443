// Names what the service worker keeps on the device. Whatever else is in dist/ is left alone.
import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { articlePath, dataPath, paths } from '#domain/paths.ts';
import { isOwnFile } from '../places.ts';
import type { OfflineFile } from '#domain/site.ts';
import { engineFolder } from '#tools/vite/app-config.ts';
import { brotli, listFiles } from './compress.ts';
import { eachLanguage } from './languages.ts';
import { pagesOf } from './pages.ts';
import type { Site, Sites } from './site.ts';

/** Paths are from the site's root. A file with a prefix is installed only for that language. */
type Named = [path: string, tier: OfflineFile['tier'], prefix?: string][];

/** Brotli bytes of posts and covers that an install fetches. Older posts are kept once read. */
const postAllowance = 80_000;

/** The most that a report, a cover or an icon may weigh and still go to every visitor. */
const ownFileAllowance = 300_000;

/** Pictures are kept once they have been seen, and attachments not at all. */
const ownersAsset = /^assets\/((cover|figure|photo)-|files\/)/;

/** A language's own assets have its code in their names, as messages.fr-HASH.json does. */
const assetsOf = (sites: Sites): Named =>
  listFiles(join(sites[0].settings.outDir, 'assets'))
    .map((name) => `assets/${name}`)
    .filter((url) => !ownersAsset.test(url) && !isOwnFile(url))
    .map((url) => [
      `/${url}`,
      url.startsWith(engineFolder) ? 'extra' : 'core',
      sites.find(({ content }) => url.includes(`.${content.language}-`))?.prefix,
    ]);

const pageFilesOf = (site: Site): Named =>
  pagesOf(site)
    .filter(({ post }) => !post)
    .flatMap(({ data: { path } }) => [
      `${path === paths.home ? '/index' : path}.html`,
      dataPath(path),
    ])
    .map((path) => [path, 'core']);

const smallFiles: Named = [
  [paths.emptyShell, 'core'],
  [paths.manifest, 'core'],
  [paths.calendar, 'core'],
  [paths.sampleReport, 'extra'],
];

function isSmallEnough({ settings }: Site, path: string): boolean {
  const file = statSync(join(settings.outDir, path), { throwIfNoEntry: false });
  return !!file && (!/\.(pdf|svg)$/.test(path) || file.size <= ownFileAllowance);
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
    for (const path of wanted) {
      if (bytes > postAllowance) break;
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
export async function offlineFiles(sites: Sites): Promise<OfflineFile[]> {
  const [first] = sites;
  const translated = await eachLanguage(sites, async (site): Promise<Named> => {
    const own = [...smallFiles, ...pageFilesOf(site), ...(await postFilesOf(site))];
    return own.map(([path, tier]) =>
      path.startsWith('/assets/') ? [path, tier] : [site.prefix + path, tier, site.prefix],
    );
  });
  const named: Named = [...assetsOf(sites), [paths.favicon, 'core'], ...translated.flat()];
  // The languages share their covers.
  return [...new Map(named.map((file) => [file[0], file])).values()]
    .filter(([path]) => isSmallEnough(first, path))
    .map(([path, tier, prefix]) => {
      const url = path.slice(1);
      const data = readFileSync(join(first.settings.outDir, url));
      const revision = hash('sha256', data).slice(0, 8);
      return { url, revision, tier, prefix };
    })
    .sort((one, other) => Number(one.tier !== 'core') - Number(other.tier !== 'core'));
}

/** What a built site's service worker installs for one language, read from its own list. */
export function installedFiles(outDir: string, prefix = ''): string[] {
  const entries =
    readFileSync(join(outDir, 'sw.js'), 'utf8').match(/\{[^{}]*"tier":[^{}]*\}/g) ?? [];
  return entries
    .map((entry) => JSON.parse(entry) as OfflineFile)
    .filter((file) => file.tier !== 'archive' && (file.prefix ?? prefix) === prefix)
    .map(({ url }) => url);
}
