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

const readText = (path: string): string => readFileSync(join(root, path), 'utf8');

const minifyCss = (css: string): string =>
  transform({ filename: 'styles.css', code: Buffer.from(css), minify: true }).code.toString();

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
  context: Rolldown.PluginContext,
): BundleManifest {
  const outputs = Object.values(bundle);
  const chunks = outputs.filter((output) => output.type === 'chunk');
  const assets = outputs.filter((output) => output.type === 'asset');
  const font = assets.find(({ fileName }) => fileName.endsWith('.woff2'))?.fileName;
  const entry = chunks.find(({ isEntry }) => isEntry)?.fileName;
  if (!font || !entry) throw new Error('The bundle lacks its font or entry');

  const scripts = new Map(
    chunks.map(({ fileName, name, imports }) => {
      const sheets = assets.filter(({ names }) => names.includes(`${name}.css`));
      const css = sheets.map(({ source }) => Buffer.from(source).toString().trim()).join('');
      return [fileName, { imports, css }];
    }),
  );
  for (const { fileName } of assets) if (fileName.endsWith('.css')) delete bundle[fileName];

  /** The entry comes first, and each script after its imports, as the cascade needs. */
  const withImports = (files: string[]): string[] => {
    const all = files.flatMap((file) => [...withImports(scripts.get(file)?.imports ?? []), file]);
    return [...new Set([entry, ...all])];
  };
  const cssOf = (files: string[]): string => files.map((file) => scripts.get(file)?.css).join('');
  const bundleOf = (...files: string[]): PageBundle => ({
    css: cssOf(withImports(files)),
    preloads: withImports(files).slice(1),
  });
  const pages = chunks.flatMap(({ facadeModuleId, fileName }) => {
    const name = /\/src\/pages\/([^/]+)\/\w+Page\.tsx$/.exec(facadeModuleId ?? '')?.[1];
    return name ? [[name, bundleOf(fileName)] as const] : [];
  });
  const emit = (name: string, source: string | Buffer): string =>
    context.getFileName(context.emitFile({ type: 'asset', name, source }));

  return {
    entry,
    pages: { '': bundleOf(), ...Object.fromEntries(pages) },
    laterStyles: emit('later.css', cssOf(withImports([...scripts.keys()]).slice(1))),
    font,
    englishFont: emit('display.en.woff2', readFileSync(`${root}src/ui/fonts/display.en.woff2`)),
    icons: emit('icons.svg', iconSprite()),
  };
}
