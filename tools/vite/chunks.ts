// How the browser's code is cut into files, so that each route downloads as little as it can.
import { basename } from 'node:path';
import type { Plugin, Rolldown, UserConfig } from 'vite';

/** Parts so small that a file of their own would cost each route more than they weigh. */
const tinyParts =
  /src\/(ui\/(Bullets|Busy|ByWidth|Facts|LoadFailure|plumb)|features\/(loading\/Lazy|history\/use-remembered)|domain\/(dates|.*fragment))/;

/** What the pages about the firm have in common, and the two tools do without. */
const pageParts = /src\/(ui\/(?!Prose)|domain\/content|features\/(firm|leads\/Closing|.*TryDash))/;

/**
 * Vite wraps each `import()` in a helper that is mostly for fetching stylesheets, which
 * `loadCode` sees to. This one keeps only the event that tells of a failure.
 */
const importHelper = `
  export const __vitePreload = (load) =>
    load().catch((payload) => {
      const event = Object.assign(new Event('vite:preloadError', { cancelable: true }), { payload });
      if (dispatchEvent(event)) throw payload;
    });`;

const chunking = {
  // A document lists its own route's files, and the service worker stores the rest.
  modulePreload: false,
  rolldownOptions: {
    // wouter makes its components as it loads, and we use only some of them.
    treeshake: { manualPureFunctions: ['forwardRef', 'createContext'] },
    // A class name is shorter than the export and import that would carry it between files.
    optimization: { inlineConst: { mode: 'all', pass: 3 } },
    output: {
      // Chromium then compiles the file as it arrives, off the main thread, and not while hydrating.
      postBanner: ({ name }) => (/^app$|Page$/.test(name) ? '//# allFunctionsCalledOnLoad' : ''),
      codeSplitting: {
        groups: [
          { name: 'app', test: (id) => id.endsWith('client.tsx') || tinyParts.test(id) },
          { name: 'shared', test: pageParts, minShareCount: 2 },
        ],
      },
    },
  },
} satisfies UserConfig['build'];

/** A file fetched on need names all that it depends on, so that they come in one round trip. */
function hoistImports(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): void {
  const needed = new Set(chunk.imports);
  for (const file of needed) {
    for (const next of (bundle[file] as Rolldown.OutputChunk).imports) needed.add(next);
  }
  for (const file of [...needed].slice(chunk.imports.length)) {
    chunk.code += `import"./${basename(file)}";`;
  }
}

export const leanChunks = (): Plugin => ({
  name: 'lean-chunks',
  enforce: 'pre',
  config: () => ({ build: chunking }),
  load: { filter: { id: /^\0vite\/preload-helper/ }, handler: () => importHelper },
  generateBundle: {
    order: 'pre',
    handler(_, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type !== 'chunk') continue;
        // Otherwise the entry would carry a list of every script's stylesheet.
        output.viteMetadata?.importedCss.clear();
        if (output.isDynamicEntry) hoistImports(output, bundle);
      }
    },
  },
});
