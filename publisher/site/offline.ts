// Tells the service worker what to keep on the device. Whatever else is in the site is left alone.
import { articlePath, dataPath, engineFolder, paths } from '#domain/paths.ts';
import type { OfflineFile, ServiceWorkerData } from '#domain/site.ts';
import type { WrittenFiles } from '../output.ts';
import { siteSettings } from './browser-data.ts';
import { documentPath, type PagesBySite, type SitePage } from './pages.ts';
import { offlineRedirects } from './redirect-files.tsx';
import type { Site, Sites } from './site.ts';

/** A file with a prefix is installed only for that language. */
type Listed = Omit<OfflineFile, 'revision'>;

/** Bytes of posts and covers to install, a third of which are sent. Older posts are kept once read. */
const postAllowance = 240_000;

/** The most that a report, a cover or an icon may weigh and still go to every visitor. */
const ownFileAllowance = 300_000;

/** Pictures are kept once they have been seen, and attachments not at all. */
const ownersAsset = /^assets\/((cover|figure|photo)-|files\/)/;

/** Scripts that are fetched only where a setting asks for them. */
const optionalScripts = {
  hubspot: /^assets\/(hubspot|HubSpotEmbed|integrations)-/,
  plausible: /^assets\/page-views-/,
};

function tierOf(asset: string): Listed['tier'] {
  if (/^assets\/(engine\/)?search/i.test(asset)) return 'search';
  return asset.startsWith(engineFolder) ? 'extra' : 'core';
}

function assetsOf(sites: Sites, written: WrittenFiles): Listed[] {
  const [{ settings, content }] = sites;
  const unwanted = Object.entries(optionalScripts)
    .filter(([name]) => !settings[name as keyof typeof optionalScripts])
    .map(([, pattern]) => pattern)
    .concat(ownersAsset);
  return [...written.keys()]
    .filter((url) => url.startsWith('assets/') && !content.snapshot.public.has(url))
    .filter((url) => !unwanted.some((pattern) => pattern.test(url)))
    .sort()
    .map((url) => ({
      url,
      tier: tierOf(url),
      // A language's own assets have its code in their names, as messages.fr-HASH.json does.
      prefix: sites.find((site) => url.includes(`.${site.content.language}-`))?.prefix,
    }));
}

function languageFilesOf(site: Site, pages: SitePage[], written: WrittenFiles): Listed[] {
  const { prefix, index, settings } = site;
  const own = (path: string, tier: Listed['tier']): Listed => ({
    url: (prefix + path).slice(1),
    tier,
    prefix,
  });
  const pagePaths = pages
    .filter(({ post }) => !post)
    .flatMap(({ data: { path } }) => [documentPath(path), dataPath(path)]);
  const calendars = pages.filter(({ event }) => event).map(({ data }) => `${data.path}.ics`);
  const listed = [paths.emptyShell, paths.manifest, ...calendars, ...pagePaths]
    .map((path) => own(path, 'core'))
    .concat(own(paths.sampleReport, 'extra'), own(paths.search, 'search'));

  // A page's drawings are part of what it says, and small.
  for (const { src } of pages.flatMap(({ sections }) => Object.values(sections?.pictures ?? {})))
    if (src.endsWith('.svg')) listed.push({ url: src.slice(settings.base.length), tier: 'extra' });

  // An article's document repeats the stylesheet, so an install takes only its data and cover.
  const counted = new Set<string>();
  let bytes = 0;
  for (const { slug, coverImage } of index) {
    const wanted = [own(dataPath(articlePath(slug)), 'extra')];
    // A photograph would use up the allowance.
    if (coverImage.src.endsWith('.svg'))
      wanted.push({ url: coverImage.src.slice(settings.base.length), tier: 'extra' });
    for (const { url } of wanted.filter((file) => !counted.has(file.url))) {
      counted.add(url);
      bytes += written.get(url)?.size ?? 0;
    }
    listed.push(
      ...(bytes > postAllowance ? [own(dataPath(articlePath(slug)), 'archive')] : wanted),
    );
    listed.push(own(documentPath(articlePath(slug)), 'archive'));
  }
  return listed;
}

/** In the order of installing: what every page needs comes first. */
function offlineFiles(sites: Sites, pages: PagesBySite, written: WrittenFiles): OfflineFile[] {
  const listed: Listed[] = [
    ...assetsOf(sites, written),
    { url: paths.favicon.slice(1), tier: 'core' },
    ...[...pages].flatMap(([site, own]) => languageFilesOf(site, own, written)),
  ];
  // The languages share their covers.
  return [...new Map(listed.map((file) => [file.url, file])).values()]
    .flatMap((file) => {
      const { revision, size = 0 } = written.get(file.url) ?? {};
      const isHeavy = /\.(pdf|svg)$/.test(file.url) && size > ownFileAllowance;
      return revision && !isHeavy ? { ...file, revision } : [];
    })
    .sort((one, other) => Number(one.tier !== 'core') - Number(other.tier !== 'core'));
}

/** The first line is its data, and the rest is the same for every site. */
export function serviceWorker(sites: Sites, pages: PagesBySite, written: WrittenFiles): string {
  const [first] = sites;
  const data: ServiceWorkerData = {
    ...siteSettings(first),
    files: first.settings.retireServiceWorker ? [] : offlineFiles(sites, pages, written),
    redirects: offlineRedirects(sites),
  };
  return `const SITE=${JSON.stringify(data)};\n${first.program.serviceWorker}`;
}
