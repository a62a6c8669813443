import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Plugin } from 'vite';
import { paths } from '#domain/paths.ts';
import { stopBuild } from '#cli/command.ts';
import { addBrowserData } from './browser-data.ts';
import { hashOf } from '../cache.ts';
import { readClientBundle, type ClientBundle } from '#tools/vite/client-bundle.ts';
import { compressFiles } from './compress.ts';
import { documentFor, earlyScript } from './document.tsx';
import type { Files } from '../files/assets.ts';
import { sitemap } from '../files/feeds.ts';
import { eachLanguage, withAllRedirects } from './languages.ts';
import { isCanonical, notFoundPage, pagesOf, type SitePage } from './pages.ts';
import { redirectFiles } from './redirect-files.ts';
import { buildRenderer } from '#tools/vite/renderer.ts';
import { languageFiles, sharedFiles, unlessOwn } from './site-files.ts';
import type { Site, Sites } from './site.ts';
import { reuseStyles } from '#tools/vite/styles.ts';

const fileNames: Record<string, string[]> = {
  [paths.home]: ['/index.html'],
  // The articles' folder has the list's name, and some hosts look only inside it.
  [paths.insights]: ['/insights/blog.html', '/insights/blog/index.html'],
  '/*': ['/404.html'],
};

type Translated = { site: Site; pages: SitePage[] }[];

/** A page's path by language, as its hreflang links name them. */
type Versions = Record<string, string>;

/** By each canonical path of a page that is written in several languages. */
function versionsOf(translated: Translated): Map<string, Versions> {
  const versions = new Map<string, Versions>();
  for (const { site, pages } of translated) {
    for (const { data } of pages.filter((page) => isCanonical(page, site.prefix))) {
      // The first language's page has no prefix, and its translations share its record.
      const shared = versions.get(data.path) ?? {};
      Object.assign(shared, { [site.content.language]: data.canonical, 'x-default': data.path });
      versions.set(data.canonical, shared);
    }
  }
  // One language and x-default are no choice.
  return new Map([...versions].filter(([, each]) => Object.keys(each).length > 2));
}

function writeFiles(outDir: string, files: Files): void {
  for (const [path, data] of files) {
    mkdirSync(dirname(join(outDir, path)), { recursive: true });
    writeFileSync(join(outDir, path), data);
  }
}

async function writeAll(sites: Sites, client: ClientBundle, styles: Plugin): Promise<void> {
  const [first] = sites;
  const { outDir } = first.settings;
  const { render } = await buildRenderer(first, styles);
  const script = await earlyScript();
  const translated = await eachLanguage(sites, (site) => ({ site, pages: pagesOf(site) }));
  const versionsByPath = versionsOf(translated);
  const files = await sharedFiles(first, client.font);
  writeFiles(outDir, files);
  // Compression has threads of its own, so one language's goes on while the next is rendered.
  let compression = Promise.resolve();

  await eachLanguage(sites, async (site) => {
    const pages = translated[sites.indexOf(site)]?.pages ?? [];
    const common = addBrowserData(site, sites, pages, hashOf(client.entry).slice(0, 8));
    const own = await languageFiles(site, pages);
    // The document without a page is the empty shell.
    for (const page of [...pages, notFoundPage(site), undefined]) {
      const data = { ...common, page: page?.data };
      const path = page?.data.path ?? '/shell';
      const html = await render(data);
      const versions = versionsByPath.get(site.prefix + path);
      const document = documentFor({ site, page, versions, data, html, script, client });
      for (const name of fileNames[path] ?? [`${path}.html`])
        own.set((site.prefix + name).slice(1), Buffer.from(document));
      // Lets the compression take its next file.
      await setImmediate();
    }
    writeFiles(outDir, new Map([...own].filter(([path]) => !files.has(path))));
    for (const [path, data] of own) files.set(path, data);
    compression = compression.then(() => compressFiles(first));
  });

  const all = translated.flatMap(({ site: { prefix }, pages }) =>
    pages.map((page) => ({ page, prefix })),
  );
  const map = unlessOwn([[paths.sitemap, sitemap(all, first.rootUrl)]]);
  writeFiles(outDir, new Map([...map, ...redirectFiles(withAllRedirects(sites), files)]));
  await compression;
}

/** Adds the documents and generated files to the bundle, before the service worker lists them. */
export function writeSite(sites: Sites): Plugin {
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
        await writeAll(sites, client, styles).catch(stopBuild);
      },
    },
  };
}
