import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { paths } from '#domain/paths.ts';
import { stopBuild } from '#tools/command.ts';
import { printWarnings } from '#tools/content/problems.ts';
import { addBrowserData } from './browser-data.ts';
import { hashOf } from './cache.ts';
import { checkLinks } from './check-links.ts';
import { readClientBundle, type ClientBundle } from './client-bundle.ts';
import { compressFiles } from './compress.ts';
import { documentFor, earlyScript } from './document.tsx';
import type { Files } from './files/assets.ts';
import { sitemap } from './files/feeds.ts';
import { eachLanguage, withAllRedirects } from './languages.ts';
import { notFoundPage, pagesOf, type SitePage } from './pages.ts';
import { redirectFiles } from './redirect-files.ts';
import { buildRenderer } from './renderer.ts';
import { languageFiles, sharedFiles, unlessOwn } from './site-files.ts';
import type { Site, Sites } from './site.ts';
import { reuseStyles } from './styles.ts';

const fileNames: Record<string, string[]> = {
  [paths.home]: ['/index.html'],
  // The articles' folder has the list's name, and some hosts look only inside it.
  [paths.insights]: ['/insights/blog.html', '/insights/blog/index.html'],
  '/*': ['/404.html'],
};

type Translated = { site: Site; pages: SitePage[] }[];

/** Each page's path in the languages that it has been written in, where there are several. */
function versionsOf(translated: Translated): Map<string, Record<string, string>> {
  const versions = new Map<string, Record<string, string>>();
  for (const { site, pages } of translated) {
    for (const { data } of pages.filter(
      (page) => page.data.canonical === site.prefix + page.data.path,
    )) {
      versions.set(
        data.canonical,
        Object.assign(versions.get(data.path) ?? {}, {
          [site.content.language]: data.canonical,
          'x-default': data.path,
        }),
      );
    }
  }
  return new Map([...versions].filter(([, each]) => Object.keys(each).length > 2));
}

async function siteFiles(sites: Sites, client: ClientBundle, styles: Plugin): Promise<Files> {
  const [first] = sites;
  const { render } = await buildRenderer(first, styles);
  const script = await earlyScript();
  const translated = await eachLanguage(sites, (site) => ({ site, pages: pagesOf(site) }));
  const versions = versionsOf(translated);
  const files = await sharedFiles(first, client.font);

  await eachLanguage(sites, async (site) => {
    const pages = translated[sites.indexOf(site)]?.pages ?? [];
    const common = addBrowserData(site, sites, pages, hashOf(client.entry).slice(0, 8));
    for (const [name, data] of await languageFiles(site, pages)) files.set(name, data);
    for (const page of [...pages, notFoundPage(site), undefined]) {
      const data = { ...common, page: page?.data };
      const path = page?.data.path ?? '/shell';
      const html = await render(data);
      const document = documentFor({
        site,
        page,
        versions: versions.get(site.prefix + path),
        data,
        html,
        script,
        client,
      });
      for (const name of fileNames[path] ?? [`${path}.html`])
        files.set((site.prefix + name).slice(1), Buffer.from(document));
    }
  });

  const all = translated.flatMap(({ site: { prefix }, pages }) =>
    pages.map((page) => ({ page, prefix })),
  );
  const map = unlessOwn([[paths.sitemap, sitemap(all, first.rootUrl)]]);
  return new Map([...files, ...map, ...redirectFiles(withAllRedirects(sites), files)]);
}

/** Adds the documents and generated files to the bundle, before the service worker lists them. */
export function writeSite(sites: Sites): Plugin {
  const [site] = sites;
  const { outDir } = site.settings;
  let client: ClientBundle;
  let styles: Plugin;
  return {
    name: 'write-site',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        client = readClientBundle(bundle, this);
        styles = reuseStyles(this);
      },
    },
    writeBundle: {
      // Other plugins have then finished their files.
      sequential: true,
      order: 'post',
      async handler() {
        for (const [path, data] of await siteFiles(sites, client, styles)) {
          mkdirSync(dirname(join(outDir, path)), { recursive: true });
          writeFileSync(join(outDir, path), data);
        }
        // Compression has threads of its own, so the two share the cores.
        await Promise.all([checkLinks(outDir, site.settings), compressFiles(site)]).catch(
          stopBuild,
        );
        printWarnings(sites.flatMap(({ content }) => content.warnings));
      },
    },
  };
}
