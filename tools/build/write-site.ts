import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { paths } from '#domain/paths.ts';
import { printWarnings } from '#tools/content/problems.ts';
import { isOwnFile } from './app-config.ts';
import { attestationFiles } from './attestations.ts';
import { addBrowserData } from './browser-data.ts';
import { hashOf } from './cache.ts';
import { checkLinks } from './check-links.ts';
import { readClientBundle, type ClientBundle } from './client-bundle.ts';
import { documentFor, earlyScript } from './document.tsx';
import type { Files } from './files/assets.ts';
import { sharingFiles } from './files/sharing.ts';
import { firstReleaseData } from './first-release-data.ts';
import { notFoundPage, pagesOf, type SitePage } from './pages.ts';
import { redirectFiles } from './redirect-files.ts';
import { buildRenderer } from './renderer.ts';
import { buildSampleReport } from './sample-report.ts';
import { serverFiles } from './server-files.ts';
import type { Site } from './site.ts';

/** Every generated file that is not a document. */
export async function supportingFiles(site: Site, pages: SitePage[]): Promise<Files> {
  const { content } = site;
  const files: Files = new Map([
    ...site.files,
    ...firstReleaseData(site),
    ...attestationFiles(content.attestations),
    ...(await sharingFiles(site, pages)),
    [paths.sampleReport.slice(1), await buildSampleReport(content)],
  ]);
  return new Map([...files].filter(([path]) => !isOwnFile(path)));
}

const fileNames: Record<string, string[]> = {
  [paths.home]: ['index.html'],
  // The articles' folder has the list's name, and some hosts look only inside it.
  [paths.insights]: ['insights/blog.html', 'insights/blog/index.html'],
  '/*': ['404.html'],
};

async function siteFiles(site: Site, client: ClientBundle): Promise<Files> {
  const pages = pagesOf(site);
  const common = addBrowserData(site, pages, hashOf(client.entry).slice(0, 8));
  const files = new Map([
    ...(await supportingFiles(site, pages)),
    ...serverFiles(site, client.font),
  ]);
  const { render } = await buildRenderer(site);
  const script = await earlyScript();
  for (const page of [...pages, notFoundPage(site), undefined]) {
    const data = { ...common, page: page?.data };
    const document = documentFor({ site, page, data, html: await render(data), script, client });
    const path = page?.data.path ?? '/shell';
    for (const name of fileNames[path] ?? [`${path.slice(1)}.html`]) files.set(name, document);
  }
  return new Map([...files, ...redirectFiles(site, files)]);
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
      printWarnings(site.content.warnings);
    },
  };
}
