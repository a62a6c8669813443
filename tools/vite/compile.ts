// Compiles the program into the given folder: the browser's files, and the command that publishes them.
import { readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { build, mergeConfig, type InlineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { editorPaths } from '#domain/editor-api.ts';
import { root } from '#publisher/places.ts';
import type { Manifest } from '#publisher/program.ts';
import { appConfig, oldestBrowsers } from './app-config.ts';
import { leanChunks } from './chunks.ts';
import { licences } from './licences.ts';
import { inlineParts, readBundle, type BundleManifest } from './manifest.ts';
import { collectSheets, compileStyles, reuseStyles } from './styles.ts';
import { bundleWorker } from './worker.ts';

const run = (config: InlineConfig): Promise<unknown> =>
  build(
    mergeConfig({ ...appConfig(), configFile: false, logLevel: 'warn' } satisfies InlineConfig, {
      ...config,
      build: { emptyOutDir: false, reportCompressedSize: false, ...config.build },
    }),
  );

/** The publisher gives it its lists, so the plugin injects none. */
const serviceWorker = (): Plugin[] =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'workers/service-worker',
    filename: 'sw.ts',
    injectRegister: false,
    manifest: false,
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectManifest: { target: oldestBrowsers, rollupFormat: 'iife', injectionPoint: undefined },
  });

/** Everything but the package's dependencies is bundled, so that the command starts quickly. */
function compileCommand(outDir: string, version: string, styles: Plugin): Promise<unknown> {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return run({
    plugins: [styles],
    define: { 'import.meta.env.CODE_VERSION': JSON.stringify(version) },
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: true,
      outDir,
      target: 'node20',
      license: { fileName: 'licences.txt' },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: {
          cli: 'cli/main.ts',
          publisher: 'publisher/publish.ts',
          renderer: 'src/app/server.tsx',
          worker: 'publisher/worker.ts',
        },
        // Beside the entries, so that each finds the package's folder in the same way.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

/** Writes the owner's app, in a build of its own so that it shares no file with the site. */
async function compileEditor(libDir: string): Promise<void> {
  const outDir = join(libDir, 'editor');
  await run({
    base: `${editorPaths.app}/`,
    plugins: [vanillaExtractPlugin()],
    html: { cspNonce: '__NONCE__' },
    // The stylesheet finds its font under any sub-path.
    experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType === 'css' }) },
    build: {
      outDir,
      cssCodeSplit: false,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      license: { fileName: 'licences.txt' },
      rolldownOptions: {
        input: 'editor/index.html',
        checks: { bundlerTimings: false },
        // One script, so that writing goes on once the connection is lost, and styles keep their order.
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  });
  renameSync(join(outDir, 'editor/index.html'), join(outDir, 'index.html'));
  rmdirSync(join(outDir, 'editor'));
}

const compileSignIn = (outDir: string): Promise<unknown> =>
  run({
    build: {
      outDir,
      target: oldestBrowsers,
      rolldownOptions: { input: 'src/app/sign-in.ts', output: { entryFileNames: 'sign-in.js' } },
    },
  });

async function compile(outDir: string, version: string): Promise<void> {
  const staticDir = join(outDir, 'static');
  const sheets = new Map<string, string>();
  let bundled: BundleManifest | undefined;
  let command: Promise<unknown> | undefined;
  const manifestPlugin: Plugin = {
    name: 'manifest',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        bundled = readBundle(bundle, sheets, this);
        command = compileCommand(outDir, version, reuseStyles(this));
      },
    },
  };
  await run({
    // Each script finds the others from its own address, whatever the site's sub-path.
    base: './',
    plugins: [
      compileStyles(),
      collectSheets(sheets),
      leanChunks(),
      manifestPlugin,
      serviceWorker(),
      licences(),
    ],
    build: { outDir: staticDir, target: oldestBrowsers },
  });
  await Promise.all([command, bundleWorker(outDir), compileEditor(outDir), compileSignIn(outDir)]);

  const manifest: Manifest = {
    ...(bundled as BundleManifest),
    ...(await inlineParts()),
    serviceWorker: readFileSync(join(staticDir, 'sw.js'), 'utf8'),
  };
  rmSync(join(staticDir, 'sw.js'));
  writeFileSync(join(outDir, 'manifest.json'), JSON.stringify(manifest));
}

const [outDir = '', version = ''] = process.argv.slice(2);
await compile(outDir, version);
