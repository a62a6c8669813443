// Tells the publisher what the browser's build holds, and adds the parts that are no module.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'lightningcss';
import { minifySync, transformWithOxc, type Rolldown } from 'vite';
import { root } from '#publisher/places.ts';
import type { Manifest, PageBundle } from '#publisher/program.ts';
import { rulesWhere } from '#publisher/site/styles.ts';
import { iconNames } from '#domain/icon-names.ts';
import { fontSize, size, space } from '#ui/tokens.ts';
import { oldestBrowsers } from './app-config.ts';
import { className } from './styles.ts';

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

async function inlineScript(file: string): Promise<string> {
  const target = oldestBrowsers;
  const { code } = await transformWithOxc(readText(file), join(root, file), { target });
  // The function keeps its names out of the page's global scope, so they can be shortened.
  return minifySync('inline.js', `(() => {${code}})()`, { compress: { target } }).code.trim();
}

function deskCss(): string {
  const tokens = Object.entries({ space, size, font: fontSize }).flatMap(([group, values]) =>
    Object.entries(values).map(([name, value]) => `--${group}-${name}:${value}`),
  );
  const folder = 'server/desk/styles';
  const sheets = readdirSync(join(root, folder)).map((name) => readText(`${folder}/${name}`));
  return minifyCss(`:root{${tokens.join(';')}}${sheets.join('')}`);
}

type InlineParts = Pick<Manifest, 'earlyScript' | 'gesturesScript' | 'richCss' | 'deskCss'>;

export const inlineParts = async (): Promise<InlineParts> => ({
  earlyScript: await inlineScript('src/app/early.ts'),
  gesturesScript: await inlineScript('src/app/gestures.ts'),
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

export type BundleManifest = Omit<Manifest, keyof InlineParts | 'serviceWorker'>;

/** Takes each script's stylesheet out of the bundle, and adds the one file of later styles. */
export function readBundle(
  bundle: Rolldown.OutputBundle,
  sheets: Map<string, string>,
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

  const chunkAt = (file: string): Rolldown.OutputChunk => bundle[file] as Rolldown.OutputChunk;
  // A style file imports the sheets that it builds on and then its own, as the cascade needs.
  const inOrder = [...context.getModuleIds()]
    .sort()
    .flatMap((id) => context.getModuleInfo(id)?.importedIds ?? []);
  const others = [...new Set(inOrder)].filter((id) => !chunkAt(entry).moduleIds.includes(id));
  const css =
    Buffer.from(entryCss).toString().trim() +
    others
      .flatMap((id) => sheets.get(id) ?? [])
      .map(minifyCss)
      .join('');

  /** Each script comes after its imports. */
  const withImports = (file: string): string[] => [
    ...new Set([...chunkAt(file).imports.flatMap(withImports), file]),
  ];
  function bundleOf(file: string): PageBundle {
    const code = withImports(file).map((each) => chunkAt(each).code);
    return {
      scripts: withImports(file).filter((each) => each !== entry),
      classes: [...new Set(code.join().match(className))],
    };
  }
  const shell = bundleOf(entry);
  const later = rulesWhere(css, (names) => names.some((name) => !shell.classes.includes(name)));
  const pages = chunks.flatMap(({ facadeModuleId, fileName }) => {
    const name = /\/src\/pages\/([^/]+)\/\w+Page\.tsx$/.exec(facadeModuleId ?? '')?.[1];
    return name ? [[name, bundleOf(fileName)] as const] : [];
  });
  const emit = (name: string, source: string | Buffer): string =>
    context.getFileName(context.emitFile({ type: 'asset', name, source }));

  return {
    entry,
    css,
    shell,
    pages: Object.fromEntries(pages),
    laterStyles: emit('later.css', later),
    font,
    englishFont: emit('display.en.woff2', readFileSync(`${root}src/ui/fonts/display.en.woff2`)),
    icons: emit('icons.svg', iconSprite()),
  };
}
