import { mergeConfig, type PluginOption, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appConfig } from './app-config.ts';
import { oldestBrowsers } from './browsers.ts';
import { leanChunks } from './chunks.ts';
import { precompress } from '#publisher/site/compress.ts';
import { devServer } from './dev-server.ts';
import { withAllRedirects } from '#publisher/site/languages.ts';
import { licences } from './licences.ts';
import { offlineFiles } from '#publisher/site/offline-files.ts';
import { draftFolder, publish } from '#publisher/site/publish.ts';
import { offlineRedirects } from '#publisher/site/redirect-files.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { loadSites, type Sites } from '#publisher/site/site.ts';
import { compileStyles } from './styles.ts';
import { writeSite } from '#publisher/site/write-site.ts';

function serviceWorker(sites: Sites): PluginOption {
  const { retireServiceWorker } = sites[0].settings;
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: retireServiceWorker ? 'workers/service-worker/retired' : 'workers/service-worker',
    filename: 'sw.ts',
    injectRegister: false,
    manifest: false,
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectManifest: {
      target: oldestBrowsers,
      rollupFormat: 'iife',
      globPatterns: [],
      injectionPoint: retireServiceWorker ? undefined : 'self.__WB_MANIFEST',
      manifestTransforms: [async () => ({ manifest: await offlineFiles(sites) })],
    },
  });
}

export async function siteConfig(given: BuildSettings, isBuild: boolean): Promise<UserConfig> {
  const settings = isBuild ? { ...given, outDir: draftFolder() } : given;
  const sites = await loadSites(settings);
  return mergeConfig(appConfig(sites[0]), {
    appType: 'custom',
    // A list of the draft's files would push the warnings about the content off the screen.
    logLevel: isBuild ? 'warn' : 'info',
    define: { REDIRECTS: JSON.stringify(offlineRedirects(withAllRedirects(sites))) },
    plugins: [
      compileStyles(),
      devServer(sites),
      leanChunks(),
      writeSite(sites),
      serviceWorker(sites),
      licences(),
      precompress(sites[0]),
      publish(settings.outDir, given),
    ],
    optimizeDeps: { include: ['jspdf', 'comlink'] },
    build: {
      outDir: settings.outDir,
      emptyOutDir: false,
      target: oldestBrowsers,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: { app: 'src/app/client.tsx' },
      },
    },
  } satisfies UserConfig);
}
