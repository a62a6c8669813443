// How the browser's code is cut into files, so that each route downloads as little as it can.
import { basename } from 'node:path';
import type { Plugin, Rolldown, UserConfig } from 'vite';

/** Parts so small that a file each would cost a route more than their whole group weighs. */
const smallParts = {
  waiting:
    /src\/.*\/(Lazy|Busy|Waiting|Bullets|ByWidth|prepare-engine|use-remembered|routes|wording|Dashboard\.css)\.tsx?$/,
  editorial: /src\/.*\/(Avatar|Section|Paragraphs|Ended|BackLink|dates|content)\.(css\.)?tsx?$/,
};

const chunking = {
  // As an app, each `import()` would get a helper that fetches its styles, which `loadCode` does.
  lib: { entry: { app: 'src/app/client.tsx' }, formats: ['es'] },
  cssCodeSplit: true,
  rolldownOptions: {
    checks: { bundlerTimings: false },
    preserveEntrySignatures: false,
    // wouter makes its components as it loads, and we use only some of them.
    treeshake: { manualPureFunctions: ['forwardRef', 'createContext'] },
    // A class name is shorter than the export and import that would carry it between files.
    optimization: { inlineConst: { mode: 'all', pass: 3 } },
    output: {
      entryFileNames: 'assets/[name]-[hash].js',
      chunkFileNames: 'assets/[name]-[hash].js',
      assetFileNames: 'assets/[name]-[hash][extname]',
      minify: true,
      comments: false,
      // Chromium then compiles the file as it arrives, off the main thread, and not while hydrating.
      postBanner: ({ name }) => (/^app$|Page$/.test(name) ? '//# allFunctionsCalledOnLoad' : ''),
      codeSplitting: {
        groups: [
          // Once its class names are inlined, the plumb line's module would be an empty file.
          { name: 'app', test: /client\.tsx$|plumb\.css\.ts$/ },
          ...Object.entries(smallParts).map(([name, test]) => ({ name, test })),
        ],
      },
    },
  },
} satisfies UserConfig['build'];

/** A file fetched on need names all that it depends on, so that they come in one round trip. */
function hoistImports(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): void {
  const chunkAt = (file: string): Rolldown.OutputChunk => bundle[file] as Rolldown.OutputChunk;
  const needed = new Set(chunk.imports);
  for (const file of needed) for (const next of chunkAt(file).imports) needed.add(next);
  for (const file of [...needed].slice(chunk.imports.length)) {
    // Vite goes on to delete a chunk that holds only styles.
    const isScript = chunkAt(file).moduleIds.some((id) => !id.endsWith('.css'));
    if (isScript) chunk.code += `import"./${basename(file)}";`;
  }
}

/** Calls of `createElement` are shorter than those of the automatic runtime, and need no runtime. */
const classicJsx = {
  jsx: { runtime: 'classic', pragma: 'jsx', pragmaFrag: 'JsxFragment' },
  jsxInject: "import { createElement as jsx, Fragment as JsxFragment } from 'react'",
} satisfies UserConfig['oxc'];

export const leanChunks = (): Plugin => ({
  name: 'lean-chunks',
  enforce: 'pre',
  config: { order: 'post', handler: () => ({ build: chunking, oxc: classicJsx }) },
  generateBundle: {
    order: 'pre',
    handler(_, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type === 'chunk' && output.isDynamicEntry) hoistImports(output, bundle);
      }
    },
  },
});
