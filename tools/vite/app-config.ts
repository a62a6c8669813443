import preact from '@preact/preset-vite';
import type { UserConfig } from 'vite';
import { engineFolder } from '#domain/paths.ts';
import { root } from '#publisher/places.ts';

/** The oldest browsers that the site supports. Scripts, workers and CSS are all built for them. */
export const oldestBrowsers = ['ios15.4', 'safari15.4', 'firefox114', 'chrome105'];

/**
 * One file for what the engine's chunks share spares each a round trip. None may import the entry,
 * or WebKit runs that a second time.
 */
const sharedInEngine = /src\/(domain|messages)\/(?!search)|@oxc-project/;

/** What the compiler and the development server share. */
export const appConfig = (): UserConfig => ({
  root,
  // The publisher copies it, without what is private in its pictures.
  publicDir: false,
  resolve: {
    alias: [
      // Preact has this hook built in, so wouter's stand-in for it is 2.7 kB wasted.
      { find: 'use-sync-external-store/shim/index.js', replacement: 'preact/compat' },
      // jsPDF's optional helpers for HTML and SVG, which the report does not use.
      { find: /^(html2canvas|dompurify|canvg)$/, replacement: `${root}tools/vite/empty.ts` },
    ],
  },
  plugins: [preact()],
  worker: {
    // The default format would inline jsPDF instead of loading it on need.
    format: 'es',
    rolldownOptions: {
      output: {
        entryFileNames: `${engineFolder}worker-[hash].js`,
        chunkFileNames: `${engineFolder}[name]-[hash].js`,
        assetFileNames: `${engineFolder}[name]-[hash][extname]`,
        codeSplitting: { groups: [{ name: 'common', test: sharedInEngine, minShareCount: 2 }] },
      },
    },
  },
});
