// Checked content to the files of a site. Nothing is drawn or written until it is asked for.
import { posix } from 'node:path';
import type { PageData } from '#domain/site.ts';
import { dataPath, paths } from '#domain/paths.ts';
import { headersFile } from '#domain/policy.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { paletteCss } from '#ui/palette.ts';
import { hashOf, hashOfShared } from '../cache.ts';
import type { Contents } from '../content/content.ts';
import { eventPages } from '../content/events.ts';
import { iconFiles, manifest } from '../files/app-icons.ts';
import { attestationFiles } from '../files/attestations.ts';
import { calendar } from '../files/calendar.ts';
import { feed, robots, sitemap } from '../files/feeds.ts';
import { publicOutput } from '../files/pictures/outputs.ts';
import { searchCatalogue } from '../files/search.ts';
import { derived, ready, type Output, type Outputs, type RenderedSite } from '../output.ts';
import { frameOf } from './browser-data.ts';
import { documentFor } from './document.tsx';
import { editionOf } from './edition.ts';
import { serviceWorker } from './offline.ts';
import { documentPath, notFoundPage, pagesOf, type SitePage } from './pages.ts';
import { redirectFiles } from './redirect-files.tsx';
import { cardOf, cardPath, descriptionOf, versionsOf, type Versions } from './sharing.ts';
import { sitesOf, type Edition, type Site, type Sites } from './site.ts';

/** By path from the site's root, or from a language's. */
type Files = [path: string, output: Output][];

/** So that a long archive publishes quickly, only this many posts get compressed copies. */
const recentPosts = 10;

function pageFiles(site: Site, sites: Sites, pages: SitePage[], versions: Versions): Files {
  const { program } = site;
  const frame = frameOf(site, sites);
  const frameKey = hashOf(JSON.stringify(frame));
  const context = { site: frame.data.site, messages: site.content.messages };
  const contextKey = hashOf(JSON.stringify(context));
  const archive = new Set(site.posts.slice(recentPosts));
  const { data: notFound } = notFoundPage(site);

  const files = pages.flatMap((sitePage): Files => {
    const { data: page, sections, post, isFallback } = sitePage;
    const isArchived = post && archive.has(post);
    const description = descriptionOf(site, sitePage, versions);
    const { stamp } = frame.data.site;
    const rest = post?.rest();
    const whole = (): PageData => ({
      ...page,
      props: rest ? { post: { ...post, ...rest.make() } } : page.props,
      html: sections && program.renderSections(sections, context),
    });
    const data: Output = {
      key: hashOf(
        JSON.stringify([stamp, { ...page, messages: undefined }, sections, post]),
        ...Object.values(page.messages ?? {}).map(hashOfShared),
        rest?.key ?? '',
        sections ? contextKey : '',
      ),
      make: () => JSON.stringify({ stamp, page: whole() }),
      isArchived,
    };
    const document: Output = {
      key: hashOf(frameKey, data.key, JSON.stringify(description)),
      make: () => documentFor({ frame, page: whole(), description }, program),
      isArchived,
    };
    const own: Files = [
      [documentPath(page.path), document],
      [dataPath(page.path), data],
    ];
    // A fallback page shares its original's card.
    if (!isFallback) own.push([cardPath(sitePage), { isArchived, ...cardOf(site, sitePage) }]);
    return own;
  });
  return [
    ...files,
    ['/404.html', derived({ frame, page: notFound }, (inputs) => documentFor(inputs, program))],
    [paths.emptyShell, derived({ frame }, (inputs) => documentFor(inputs, program))],
  ];
}

function sampleReport({ content }: Site): Output {
  const { firm, palette, logo, specimen, messages, snapshot } = content;
  const own = snapshot.public.get(paths.sampleReport.slice(1));
  if (own) return publicOutput(own);
  return derived({ firm, palette, logo, specimen, messages }, async (inputs) =>
    (await import('../specimen/sample-report.ts')).cachedSampleReport(inputs),
  );
}

/** What the search, feed readers, calendars and home screens ask for in each language. */
const languageFiles = (site: Site): Files => [
  [paths.sampleReport, sampleReport(site)],
  [paths.search, searchCatalogue(site)],
  [paths.feed, ready(feed(site))],
  [paths.manifest, ready(manifest(site))],
  ...eventPages(site.content.events).map(([path, event]): Files[number] => [
    `${path}.ics`,
    calendar(site, event),
  ]),
];

/** What a host, or the built-in server, needs to know of the site. */
function serverFiles({ settings, content, program, today, logo }: Site): Files {
  const { base, siteUrl: url, practices } = settings;
  const { name, timeZone } = content.firm;
  const siteFile: SiteFile = {
    version: 1,
    base,
    url,
    name,
    timeZone,
    logo,
    practices,
    ...editionOf(content, today),
  };
  const font = `@font-face{font-family:Display;src:url("${base}${program.font}");font-display:swap}`;
  return [
    ['/_headers', ready(headersFile(base))],
    ['/site.json', ready(JSON.stringify(siteFile))],
    [paths.deskStyles, ready(paletteCss(content.palette) + font + program.deskCss)],
  ];
}

/** A preview wants only the file at one path, and need not wait for the other pages and languages. */
export function renderSite(
  contents: Contents,
  given: Omit<Edition, 'assets'>,
  only?: string,
): RenderedSite {
  const outputs: Outputs = new Map();
  const shown = contents.find(({ language }) => only?.split('/')[1] === language) ?? contents[0];
  const needed = contents.map((each) => (only && each !== shown ? { ...each, posts: [] } : each));
  const sites = sitesOf(needed as Contents, { ...given, assets: outputs });
  const [first] = sites;
  const { content, program, settings } = first;
  const add = (files: Files, prefix = ''): void => {
    for (const [path, output] of files) outputs.set((prefix + path).slice(1), output);
  };

  const pages = new Map(sites.map((site) => [site, pagesOf(site)]));
  const versions = versionsOf(pages);
  for (const [site, own] of pages) {
    const wanted = own.filter(({ data }) => only?.includes(data.path) ?? true);
    if (!only || posix.extname(only)) add(languageFiles(site), site.prefix);
    add(pageFiles(site, sites, wanted, versions), site.prefix);
  }
  add([
    ...iconFiles(content),
    ...attestationFiles(content.attestations),
    ['/robots.txt', ready(robots(settings))],
    [paths.sitemap, ready(sitemap(pages))],
  ]);
  // The owner's own files take the place of those above, but not of those that the program needs.
  for (const [path, file] of content.snapshot.public) outputs.set(path, publicOutput(file));
  for (const [path, { hash, read }] of program.files) outputs.set(path, { key: hash, make: read });
  add([...serverFiles(first), ...redirectFiles(sites)]);
  // Once a folder has a page's name, some hosts look only inside it.
  const folders = new Set([...outputs.keys()].map((path) => posix.dirname(path)));
  // A set's loop also reaches what is added during it, and so every folder above.
  for (const folder of folders) {
    folders.add(posix.dirname(folder));
    const page = outputs.get(`${folder}.html`);
    if (page && !outputs.has(`${folder}/index.html`)) outputs.set(`${folder}/index.html`, page);
  }
  outputs.delete(paths.serviceWorker.slice(1));

  return {
    outputs,
    finish: (written) =>
      new Map([[paths.serviceWorker.slice(1), ready(serviceWorker(sites, pages, written))]]),
  };
}
