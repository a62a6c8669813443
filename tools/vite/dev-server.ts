import { getRequestListener } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { lookup } from 'mrmime';
import type { Connect, Plugin, ViteDevServer } from 'vite';
import { paths } from '#domain/paths.ts';
import { openInbox } from '#server/node/inbox.ts';
import { readServerSettings } from '#domain/settings.ts';
import { readEnvironment } from '#publisher/settings.ts';
import { holds } from '#publisher/places.ts';
import { addBrowserData } from '#publisher/site/browser-data.ts';
import type { ClientBundle } from './client-bundle.ts';
import { documentFor, earlyScript } from '#publisher/site/document.tsx';
import type { Files } from '#publisher/files/assets.ts';
import { eachLanguage } from '#publisher/site/languages.ts';
import { pagesOf } from '#publisher/site/pages.ts';
import { siteFileOf } from '#publisher/site/server-files.ts';
import { languageFiles, sharedFiles } from '#publisher/site/site-files.ts';
import { loadSites, type Sites } from '#publisher/site/site.ts';

const client: ClientBundle = {
  font: 'src/ui/fonts/display.woff2',
  englishFont: 'src/ui/fonts/display.woff2',
  entry: 'src/app/client.tsx',
  cssFor: () => '',
  preloadsFor: () => [],
};

/** Every page's document is the empty shell: in development the app renders in the browser. */
async function devFiles(sites: Sites): Promise<Files> {
  const script = await earlyScript();
  const translated = await eachLanguage(sites, async (site) => {
    const data = addBrowserData(site, sites, pagesOf(site), '');
    const shell = documentFor({ site, data, html: '', script, client });
    const files = await languageFiles(site, []);
    return [...files.set((site.prefix + paths.emptyShell).slice(1), shell)];
  });
  return new Map([...translated.flat(), ...(await sharedFiles(sites[0], client.font))]);
}

/** Serves the generated files, the inbox and the desk under `vite`, and follows edits to the content. */
export function devServer(loaded: Sites): Plugin {
  let sites = loaded;
  const { settings } = loaded[0];
  let files: Promise<Files> | undefined;

  const serve =
    (server: ViteDevServer): Connect.NextHandleFunction =>
    async (request, response, next) => {
      try {
        const path = (request.url ?? '').replace(/\?.*/, '');
        const all = await (files ??= devFiles(sites));
        const file = all.get(path.slice(1));
        if (!file && /\.\w+$/.test(path)) return next();
        response.setHeader('Content-Type', (file && lookup(path)) || 'text/html');
        const shell = all.get(`${path.split('/')[1]}/shell.html`) ?? all.get('shell.html');
        response.end(file ?? (await server.transformIndexHtml(path, String(shell))));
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
      // Vite itself watches only the project's folder.
      server.watcher.add(settings.contentDir);
      const inbox = await openInbox(readServerSettings(readEnvironment()), () =>
        siteFileOf(sites[0]),
      );
      server.httpServer?.once('close', () => void inbox.close());
      server.middlewares.use((incoming, outgoing, next) => {
        const pass = (): Response => (next(), RESPONSE_ALREADY_SENT);
        const answer = (request: Request): unknown => inbox.answer(request, incoming) ?? pass();
        void getRequestListener(answer, {
          overrideGlobalObjects: false,
          autoCleanupIncoming: false,
        })(incoming, outgoing);
      });
      return () => server.middlewares.use(serve(server));
    },
    async hotUpdate({ file }) {
      const hasWords = holds(settings.contentDir, file) || file.endsWith('.yaml');
      if (this.environment.name !== 'client' || !hasWords) return undefined;
      sites = await loadSites(settings);
      files = undefined;
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
  };
}
