import { lookup } from 'mrmime';
import type { Connect, Plugin, ViteDevServer } from 'vite';
import { openInbox } from '#server/node/inbox.ts';
import { readServerSettings } from '#server/node/settings.ts';
import { printWarnings } from '#tools/content/problems.ts';
import { readEnvironment } from '#tools/settings.ts';
import { addBrowserData } from './browser-data.ts';
import type { ClientBundle } from './client-bundle.ts';
import { documentFor, earlyScript } from './document.tsx';
import type { Files } from './files/assets.ts';
import { pagesOf } from './pages.ts';
import { serverFiles, siteFileOf } from './server-files.ts';
import { loadSite, type Site } from './site.ts';
import { supportingFiles } from './write-site.ts';

const client: ClientBundle = {
  css: '',
  font: 'src/ui/fonts/display.woff2',
  entry: 'src/app/client.tsx',
  preloadsFor: () => [],
};

/** Every page's document is the empty shell: in development the app renders in the browser. */
async function devFiles(site: Site): Promise<Files> {
  printWarnings(site.content.warnings);
  const data = addBrowserData(site, pagesOf(site), '');
  const shell = documentFor({ site, data, html: '', script: await earlyScript(), client });
  const files = [...(await supportingFiles(site, [])), ...serverFiles(site, client.font)];
  return new Map(files).set('shell.html', shell);
}

/** Serves the generated files, the inbox and the desk under `vite`, and follows edits to the content. */
export function devServer(site: Site): Plugin {
  let files: Promise<Files> | undefined;

  const serve =
    (server: ViteDevServer): Connect.NextHandleFunction =>
    async (request, response, next) => {
      try {
        const path = (request.url ?? '').replace(/\?.*/, '');
        const all = await (files ??= devFiles(site));
        const file = all.get(path.slice(1));
        if (!file && /\.\w+$/.test(path)) return next();
        response.setHeader('Content-Type', (file && lookup(path)) || 'text/html');
        response.end(
          file ?? (await server.transformIndexHtml(path, String(all.get('shell.html')))),
        );
      } catch (error) {
        next(error);
      }
    };

  return {
    name: 'dev-server',
    apply: 'serve',
    // A package that Vite first meets in the worker would reload the page in mid-assessment.
    config: () => ({
      optimizeDeps: { entries: ['src/app/client.tsx', 'workers/engine/index.ts'] },
    }),
    async configureServer(server) {
      const inbox = await openInbox(readServerSettings(readEnvironment()), () => siteFileOf(site));
      server.httpServer?.once('close', () => void inbox.close());
      server.middlewares.use(
        (request, response, next) => inbox.handle(request, response) || next(),
      );
      return () => server.middlewares.use(serve(server));
    },
    async hotUpdate({ file }) {
      if (this.environment.name !== 'client' || !file.startsWith(site.settings.contentDir))
        return undefined;
      Object.assign(site, await loadSite(site.settings));
      files = undefined;
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
  };
}
