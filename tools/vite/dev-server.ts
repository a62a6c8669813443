// `npm run dev`: the real publisher and server, with Vite serving the code in place of the compiled.
import { join } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { OwnerError } from '#domain/owner-error.ts';
import { readServerSettings } from '#domain/settings.ts';
import { printWarnings } from '#publisher/content/problems.ts';
import { holds, root } from '#publisher/places.ts';
import type { Program } from '#publisher/program.ts';
import { publish } from '#publisher/publish.ts';
import { readEnvironment, type BuildSettings } from '#publisher/settings.ts';
import { fileOf, readSnapshot } from '#publisher/snapshot.ts';
import { createSite } from '#server/node/site.ts';
import { iconSprite, inlineParts } from './manifest.ts';

const font = 'src/ui/fonts/display.woff2';

async function devProgram(server: ViteDevServer): Promise<Program> {
  const { render, renderSections } = await server.ssrLoadModule(join(root, 'src/app/server.tsx'));
  return {
    ...(await inlineParts()),
    entry: 'tools/vite/dev-entry.js',
    css: '',
    shell: { scripts: [], classes: [] },
    pages: {},
    laterStyles: '',
    font,
    englishFont: font,
    icons: 'icons.svg',
    serviceWorker: '',
    files: new Map([['icons.svg', fileOf('icons.svg', Buffer.from(iconSprite()))]]),
    render,
    renderSections,
  };
}

export function devServer(given: BuildSettings): Plugin {
  const settings = { ...given, outDir: join(root, '.cache', 'dev') };
  let publishing = Promise.resolve();

  /** One at a time. The server outlives a mistake in the content. */
  function republish(server: ViteDevServer): Promise<void> {
    publishing = publishing
      .then(() => devProgram(server))
      // With a snapshot of its own, since saving a file is no publishing and records nothing.
      .then((program) => publish(settings, { program, snapshot: readSnapshot(settings) }))
      .then(
        ({ problems }) => printWarnings(problems),
        (error) => console.error(error instanceof OwnerError ? error.message : error),
      );
    return publishing;
  }

  return {
    name: 'dev-server',
    configureServer(server) {
      // Vite itself watches only the project's folder.
      server.watcher.add(settings.contentDir);
      let site: Awaited<ReturnType<typeof createSite>> | undefined;
      let opening: Promise<void> | undefined;
      async function openSite(): Promise<void> {
        await republish(server);
        site = await createSite({
          ...readServerSettings(readEnvironment()),
          root: settings.outDir,
        });
      }
      server.httpServer?.once('close', () => void site?.close());
      return () =>
        server.middlewares.use(async (request, response, next) => {
          try {
            // Vite can load the app only once it has started.
            await (opening ??= openSite());
            // It has taken any sub-path off.
            request.url = request.originalUrl;
            site?.handle(request, response);
          } catch (error) {
            opening = undefined;
            next(error);
          }
        });
    },
    async hotUpdate({ file, server }) {
      const hasWords = holds(settings.contentDir, file) || file.endsWith('.yaml');
      if (this.environment.name !== 'client' || !hasWords) return undefined;
      await republish(server);
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
  };
}
