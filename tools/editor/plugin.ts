import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import type { BuildSettings } from '#tools/build/settings.ts';
import { cmsPath, forBrowser, packagesPath } from './document.ts';
import { editorRoutes } from './routes.ts';

const packages = fileURLToPath(new URL('../../node_modules', import.meta.url));

/** Serves the editor at /admin under `vite`. It has no part in a build. */
export function editor({ contentDir, base }: Pick<BuildSettings, 'contentDir' | 'base'>): Plugin {
  return {
    name: 'editor',
    apply: 'serve',
    configureServer({ middlewares, config }) {
      const { fetch } = editorRoutes(contentDir, base);
      const answer = getRequestListener(fetch, { overrideGlobalObjects: false });
      middlewares.use(packagesPath + cmsPath, (_, response) => {
        response.setHeader('Content-Type', 'text/javascript');
        response.end(forBrowser(readFileSync(packages + cmsPath, 'utf8')));
      });
      middlewares.use(packagesPath, sirv(packages, { dev: true, etag: true, extensions: ['mjs'] }));
      middlewares.use((request, response, next) =>
        /^\/admin([/?]|$)/.test(request.url ?? '') ? void answer(request, response) : next(),
      );
      config.logger.info('To edit the content in a browser, open /admin.');
    },
  };
}
