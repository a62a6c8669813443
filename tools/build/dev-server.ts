import { lookup } from 'mrmime';
import type { Connect, Plugin, ViteDevServer } from 'vite';
import { paths } from '#domain/paths.ts';
import { createInboxHandler } from '#server/inbox.ts';
import { readServerSettings } from '#server/settings.ts';
import { readEnvironment } from '#tools/settings.ts';
import type { Files } from './files/index.ts';
import { earlyScript, fillTemplate, tag } from './html.ts';
import { loadSite, type Site } from './site.ts';
import { supportingFiles } from './write-site.ts';

/** An empty document: in development the app renders every page in the browser. */
async function devDocument(server: ViteDevServer, url: string): Promise<string> {
  const html = await fillTemplate({
    head: [
      tag('link', { rel: 'icon', href: paths.favicon }),
      tag('script', {}, await earlyScript()),
    ],
    body: [
      tag('div', { id: 'root' }, ''),
      tag('script', { type: 'module', src: '/src/app/client.tsx' }, ''),
    ],
  });
  return server.transformIndexHtml(url, html);
}

/** Serves the generated files and the inbox under `vite`, and follows edits to the content. */
export function devServer(site: Site): Plugin {
  let files: Promise<Files> | undefined;

  const serve =
    (server: ViteDevServer): Connect.NextHandleFunction =>
    async (request, response, next) => {
      try {
        const path = (request.url ?? '').replace(/\?.*/, '');
        const file = (await (files ??= supportingFiles(site, []))).get(path.slice(1));
        if (!file && /\.\w+$/.test(path)) return next();
        response.setHeader('Content-Type', (file && lookup(path)) || 'text/html');
        response.end(file ?? (await devDocument(server, path)));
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
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
  };
}
