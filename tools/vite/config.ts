import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeConfig, type Plugin, type PluginOption, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import type { ServiceWorkerData } from '#domain/site.ts';
import { siteSettings } from '#publisher/site/browser-data.ts';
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
      injectionPoint: undefined,
    },
  });
}

const serviceWorkerData = (sites: Sites): Plugin => ({
  name: 'service-worker-data',
  apply: 'build',
  enforce: 'post',
  closeBundle: {
    order: 'post',
    sequential: true,
    async handler(error) {
      if (error) return;
      const { outDir, retireServiceWorker } = sites[0].settings;
      const data: ServiceWorkerData = {
        ...siteSettings(sites[0]),
        files: retireServiceWorker ? [] : await offlineFiles(sites),
        redirects: offlineRedirects(withAllRedirects(sites)),
      };
      const file = join(outDir, 'sw.js');
      writeFileSync(file, `const SITE=${JSON.stringify(data)};${readFileSync(file, 'utf8')}`);
    },
  },
});

export async function siteConfig(given: BuildSettings, isBuild: boolean): Promise<UserConfig> {
  const settings = isBuild ? { ...given, outDir: draftFolder() } : given;
  const sites = await loadSites(settings);
  return mergeConfig(appConfig(sites[0]), {
    appType: 'custom',
    // A list of the draft's files would push the warnings about the content off the screen.
    logLevel: isBuild ? 'warn' : 'info',
    plugins: [
      compileStyles(),
      devServer(sites),
      leanChunks(),
      writeSite(sites),
      serviceWorker(sites),
      serviceWorkerData(sites),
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
