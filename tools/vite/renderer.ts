import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, mergeConfig, type InlineConfig, type Plugin } from 'vite';
import { root } from '#publisher/places.ts';
import { appConfig } from './app-config.ts';
import type { Site } from '#publisher/site/site.ts';

/** The app, built for Node. */
export async function buildRenderer(
  site: Site,
  styles: Plugin,
): Promise<typeof import('#app/server.tsx')> {
  await mkdir(join(root, '.cache'), { recursive: true });
  const outDir = await mkdtemp(join(root, '.cache', 'renderer-'));
  try {
    const config: InlineConfig = {
      configFile: false,
      logLevel: 'warn',
      plugins: [styles],
      ssr: { noExternal: true },
      build: {
        ssr: 'src/app/server.tsx',
        outDir,
        copyPublicDir: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    };
    await build(mergeConfig(appConfig(site), config));
    return await import(pathToFileURL(join(outDir, 'server.js')).href);
  } finally {
    await rm(outDir, { recursive: true });
  }
}
