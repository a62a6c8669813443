import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { paths } from '#domain/paths.ts';
import { headersFile } from '#server/policy.ts';
import { checkLinks } from './check-links.ts';
import { readClientBundle, type ClientBundle } from './client-bundle.ts';
import { cardFile, documentFor } from './document.ts';
import { sharingFiles, type Files } from './files/index.ts';
import { earlyScript } from './html.ts';
import { renderPages, type SitePage } from './render-pages.ts';
import { buildSampleReport } from './sample-report.ts';
import type { Site } from './site.ts';

/** Every generated file that is not a document. */
export async function supportingFiles(site: Site, pages: SitePage[]): Promise<Files> {
  const { content, settings } = site;
  const shared = pages.flatMap(({ description, ...page }) =>
    description ? { ...page, description, card: cardFile(page), listed: !page.post?.unlisted } : [],
  );
  return new Map([
    ...site.files,
    ...(await sharingFiles(content, settings, shared)),
    [paths.sampleReport.slice(1), await buildSampleReport(content, settings.siteUrl)],
    ['_headers', headersFile(settings.base)],
    ['site.json', JSON.stringify({ version: 1, base: settings.base })],
  ]);
}

async function siteFiles(site: Site, client: ClientBundle): Promise<Files> {
  const pages = await renderPages(site);
  const files = await supportingFiles(site, pages);
  const script = await earlyScript();
  for (const page of pages) {
    const document = await documentFor(site, page, client, script);
    files.set(page.file, document);
    // The articles' folder has the list's name, and some hosts look only inside it.
    if (page.path === paths.insights)
      files.set(page.file.replace('.html', '/index.html'), document);
  }
  return files;
}

/** Adds the documents and generated files to the bundle, before the service worker lists them. */
export function writeSite(site: Site): Plugin {
  const { outDir } = site.settings;
  let client: ClientBundle;
  return {
    name: 'write-site',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        client = readClientBundle(bundle);
      },
    },
    async writeBundle() {
      for (const [path, data] of await siteFiles(site, client)) {
        await mkdir(dirname(join(outDir, path)), { recursive: true });
        await writeFile(join(outDir, path), data);
      }
      await checkLinks(outDir, site.settings);
    },
  };
}
