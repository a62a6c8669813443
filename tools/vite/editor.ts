import { renameSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { build, mergeConfig, type InlineConfig } from 'vite';
import { editorPaths } from '#domain/editor-api.ts';
import { appConfig } from './app-config.ts';

/** Writes the owner's app, in a build of its own so that it shares no file with the site. */
export async function bundleEditor(libDir: string): Promise<void> {
  const outDir = join(libDir, 'editor');
  await build(
    mergeConfig(appConfig(), {
      configFile: false,
      logLevel: 'warn',
      base: `${editorPaths.app}/`,
      plugins: [vanillaExtractPlugin()],
      html: { cspNonce: '__NONCE__' },
      // The stylesheet finds its font under any sub-path.
      experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType === 'css' }) },
      build: {
        outDir,
        emptyOutDir: true,
        reportCompressedSize: false,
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
    } satisfies InlineConfig),
  );
  renameSync(join(outDir, 'editor/index.html'), join(outDir, 'index.html'));
  rmdirSync(join(outDir, 'editor'));
}
