import { readFileSync } from 'node:fs';
import type { Rolldown } from 'vite';

const englishFont = new URL('../../src/ui/fonts/display.en.woff2', import.meta.url);

/** What a document needs from the browser's build. Files are paths in dist. */
export interface ClientBundle {
  font: string;
  /** A lighter cut of the same face. */
  englishFont: string;
  entry: string;
  /** The styles of all but the entry, which the app fetches with any further code. */
  laterStyles?: string;
  /** The styles that a page's document carries inline. */
  cssFor: (pageName: string) => string;
  /** Every other script that a page needs in order to hydrate. */
  preloadsFor: (pageName: string) => string[];
}

/** Takes each script's stylesheet out of the bundle, and adds the one file of later styles. */
export function readClientBundle(
  bundle: Rolldown.OutputBundle,
  context: Rolldown.PluginContext,
): ClientBundle {
  const outputs = Object.values(bundle);
  const chunks = outputs.filter((output) => output.type === 'chunk');
  const assets = outputs.filter((output) => output.type === 'asset');
  const font = assets.find(({ fileName }) => fileName.endsWith('.woff2'));
  const entry = chunks.find(({ isEntry }) => isEntry);
  if (!font || !entry) throw new Error('The bundle lacks its font or entry');

  const scripts = new Map(
    chunks.map(({ fileName, name, imports, facadeModuleId }) => {
      const sheets = assets.filter(({ names }) => names.includes(`${name}.css`));
      const css = sheets.map(({ source }) => Buffer.from(source).toString().trim()).join('');
      return [fileName, { imports, source: facadeModuleId, css }];
    }),
  );
  for (const { fileName } of assets) if (fileName.endsWith('.css')) delete bundle[fileName];
  const entryFile = entry.fileName;

  /** The entry comes first, and each script after its imports, as the cascade needs. */
  function withImports(files: string[]): string[] {
    const all = files.flatMap((file) => [...withImports(scripts.get(file)?.imports ?? []), file]);
    return [...new Set([entryFile, ...all])];
  }

  const scriptsOf = (pageName: string): string[] =>
    withImports(
      [...scripts.keys()].filter((file) =>
        scripts.get(file)?.source?.includes(`/src/pages/${pageName}/`),
      ),
    );
  const cssOf = (files: string[]): string => files.map((file) => scripts.get(file)?.css).join('');
  const emit = (name: string, source: string | Buffer): string =>
    context.getFileName(context.emitFile({ type: 'asset', name, source }));

  return {
    font: font.fileName,
    englishFont: emit('display.en.woff2', readFileSync(englishFont)),
    entry: entryFile,
    laterStyles: emit('later.css', cssOf(withImports([...scripts.keys()]).slice(1))),
    cssFor: (pageName) => cssOf(scriptsOf(pageName)),
    preloadsFor: (pageName) => scriptsOf(pageName).slice(1),
  };
}
