import { join } from 'node:path';
import { build } from 'vite';
import { root } from '#publisher/places.ts';

/** Writes the Cloudflare Worker as one file, cloudflare/worker.js, which is deployed as it is. */
export async function bundleWorker(outDir: string): Promise<void> {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: 'server/cloudflare/worker.ts',
      outDir: join(outDir, 'cloudflare'),
      emptyOutDir: true,
      minify: true,
      license: { fileName: 'licences.txt' },
      rolldownOptions: { external: /^cloudflare:/, output: { codeSplitting: false } },
    },
  });
}
