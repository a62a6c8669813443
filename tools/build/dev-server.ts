import { lookup } from 'mrmime';
import type { Connect, Plugin, ViteDevServer } from 'vite';
import { paths } from '#domain/paths.ts';
import { createInboxHandler } from '#server/inbox.ts';
import { readServerSettings } from '#server/settings.ts';
import { printWarnings } from '#tools/content/problems.ts';
import { readEnvironment } from '#tools/settings.ts';
import { addBrowserData } from './browser-data.ts';
import type { ClientBundle } from './client-bundle.ts';
import { documentFor, earlyScript } from './document.tsx';
import type { Files } from './files/assets.ts';
import { pagesOf } from './pages.ts';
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
  return (await supportingFiles(site, [])).set('shell.html', shell);
}

/** Serves the generated files and the inbox under `vite`, and follows edits to the content. */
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
      const inbox = await createInboxHandler(readServerSettings(readEnvironment()));
      server.middlewares.use(site.settings.base + paths.inbox.slice(1), inbox);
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
