// Rendered and published sites for the unit tests.
import { checkOrThrow } from '#publisher/content/check.ts';
import type { Program } from '#publisher/program.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { renderSite } from '#publisher/site/render.ts';
import { sitesOf } from '#publisher/site/site.ts';
import { contentFolder, snapshotOf, type Written } from './content.ts';

/** Renders no app, so that a test of files and data needs no compile. */
export const blankProgram: Program = {
  entry: 'assets/app.js',
  css: '',
  shell: { scripts: [], classes: [] },
  pages: {},
  laterStyles: 'assets/later.css',
  font: 'assets/font.woff2',
  englishFont: 'assets/font.woff2',
  icons: 'assets/icons.svg',
  earlyScript: '',
  gesturesScript: '',
  richCss: '',
  deskCss: '',
  serviceWorker: '',
  files: new Map(),
  render: async () => '',
  renderSections: () => [],
};

/** The first language's site, and the files of all. Cards and PDFs are left as outputs. */
export async function renderedSite(content: Written | string, environment = {}) {
  const [settings, today] = [readBuildSettings(environment), new Date()];
  const dir = typeof content === 'string' ? content : contentFolder(content);
  const { contents } = await checkOrThrow(snapshotOf(dir), { today });
  const edition = { settings, today, program: blankProgram };
  const { outputs } = renderSite(contents, edition);
  const files = new Map<string, Buffer>();
  for (const [path, { make }] of outputs)
    if (!/\.(jpg|pdf)$/.test(path)) files.set(path, Buffer.from(await make()));

  const bytes = (address = '') =>
    files.get(address.replace(new RegExp(`^${settings.base}`), '')) ?? Buffer.of();
  const [site] = sitesOf(contents, { ...edition, assets: new Map() });
  return { ...site, outputs, files, bytes, text: (address?: string) => bytes(address).toString() };
}

export const structuredDataIn = (html: string) =>
  JSON.parse(/ld\+json">(.*?)<\/script/.exec(html)[1]);
