// Tells the publisher what the browser's build holds, and adds the parts that are no module.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'lightningcss';
import { minifySync, transformWithOxc, type Rolldown } from 'vite';
import { root } from '#publisher/places.ts';
import type { Manifest, PageBundle } from '#publisher/program.ts';
import { iconNames } from '#domain/icon-names.ts';
import { fontSize, size, space } from '#ui/tokens.ts';
import { oldestBrowsers } from './browsers.ts';
import type { Sheet } from './styles.ts';

const readText = (path: string): string => readFileSync(join(root, path), 'utf8');

/** Lightning CSS takes a version as one number, with a byte for each part. */
const targets = Object.fromEntries(
  oldestBrowsers.map((browser) => {
    const [name = '', major, minor = 0] = browser.match(/[a-z]+|\d+/g) ?? [];
    return [name.replace('ios', 'ios_saf'), (Number(major) << 16) | (Number(minor) << 8)];
  }),
);

const minifyCss = (css: string): string =>
  transform({
    filename: 'styles.css',
    code: Buffer.from(css),
    minify: true,
    targets,
  }).code.toString();

async function earlyScript(): Promise<string> {
  const [file, target] = ['src/app/early.ts', oldestBrowsers];
  const { code } = await transformWithOxc(readText(file), join(root, file), { target });
  // The function keeps its names out of the page's global scope, so they can be shortened.
  return minifySync('early.js', `(() => {${code}})()`, { compress: { target } }).code.trim();
}

function deskCss(): string {
  const tokens = Object.entries({ space, size, font: fontSize }).flatMap(([group, values]) =>
    Object.entries(values).map(([name, value]) => `--${group}-${name}:${value}`),
  );
  const folder = 'server/desk/styles';
  const sheets = readdirSync(join(root, folder)).map((name) => readText(`${folder}/${name}`));
  return minifyCss(`:root{${tokens.join(';')}}${sheets.join('')}`);
}

export const inlineParts = async (): Promise<
  Pick<Manifest, 'earlyScript' | 'richCss' | 'deskCss'>
> => ({
  earlyScript: await earlyScript(),
  richCss: minifyCss(readText('src/ui/rich-prose.css')),
  deskCss: deskCss(),
});

/** Every icon as a symbol. The stylesheet gives them their stroke. */
export function iconSprite(): string {
  const symbols = iconNames.map((name) => {
    const shapes = readText(`node_modules/lucide-static/icons/${name}.svg`)
      .replace(/^.*?<svg[^>]*>|<\/svg>/gs, '')
      .replace(/\s(fill|stroke)="[^"]*"/g, '')
      .replace(/\s*(\/?>)\s*/g, '$1')
      .trim();
    return `<symbol id="${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join('')}</svg>`;
}

export type BundleManifest = Omit<
  Manifest,
  'earlyScript' | 'richCss' | 'deskCss' | 'serviceWorker'
>;

/** Takes each script's stylesheet out of the bundle, and adds the one file of later styles. */
export function readBundle(
  bundle: Rolldown.OutputBundle,
  sheets: Map<string, Sheet>,
  context: Rolldown.PluginContext,
): BundleManifest {
  const outputs = Object.values(bundle);
  const chunks = outputs.filter((output) => output.type === 'chunk');
  const assets = outputs.filter((output) => output.type === 'asset');
  const font = assets.find(({ fileName }) => fileName.endsWith('.woff2'))?.fileName;
  const entry = chunks.find(({ isEntry }) => isEntry)?.fileName;
  if (!font || !entry) throw new Error('The bundle lacks its font or entry');

  const entryCss = assets.find(({ names }) => names.includes('app.css'))?.source ?? '';
  for (const { fileName } of assets) if (fileName.endsWith('.css')) delete bundle[fileName];

  const scripts = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  /** Without the entry, and each script after its imports. */
  const withImports = (files: string[]): string[] => {
    const all = files.flatMap((file) => [...withImports(scripts.get(file)?.imports ?? []), file]);
    return [...new Set(all)].filter((file) => file !== entry);
  };
  const sheetsIn = (ids: readonly string[] = []): Sheet[] =>
    ids.flatMap((id) => sheets.get(id) ?? []);
  const sheetsOf = (file: string): Sheet[] => sheetsIn(scripts.get(file)?.moduleIds);
  const bundleOf = (file: string): PageBundle => ({
    sheets: withImports([file])
      .flatMap(sheetsOf)
      .map(({ prefix }) => prefix),
    preloads: withImports([file]),
  });
  // A style file imports the sheets that it builds on and then its own, as the cascade needs.
  const inOrder = [...context.getModuleIds()]
    .sort()
    .flatMap((id) => sheetsIn(context.getModuleInfo(id)?.importedIds));
  const later = [...new Set(inOrder)].filter((sheet) => !sheetsOf(entry).includes(sheet));
  const laterCss = Object.fromEntries(later.map(({ prefix, css }) => [prefix, minifyCss(css)]));
  const pages = chunks.flatMap(({ facadeModuleId, fileName }) => {
    const name = /\/src\/pages\/([^/]+)\/\w+Page\.tsx$/.exec(facadeModuleId ?? '')?.[1];
    return name ? [[name, bundleOf(fileName)] as const] : [];
  });
  const emit = (name: string, source: string | Buffer): string =>
    context.getFileName(context.emitFile({ type: 'asset', name, source }));

  return {
    entry,
    entryCss: Buffer.from(entryCss).toString().trim(),
    sheets: laterCss,
    pages: Object.fromEntries(pages),
    laterStyles: emit('later.css', Object.values(laterCss).join('')),
    font,
    englishFont: emit('display.en.woff2', readFileSync(`${root}src/ui/fonts/display.en.woff2`)),
    icons: emit('icons.svg', iconSprite()),
  };
}
