// What the editor's page asks of the development server.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { lookup } from 'mrmime';
import { transformWithOxc } from 'vite';
import { isLegacyFolder } from '#tools/content/legacy.ts';
import { OwnerError } from '#tools/settings.ts';
import { editorConfig, type Outline } from './config.ts';
import { editorDocument, policyWith } from './document.ts';
import { partAt } from './parts.ts';
import { change, namesIn, open } from './store.ts';

type Server = { Bindings: HttpBindings };

const pageFolder = fileURLToPath(new URL('page', import.meta.url));

const megabytes = 25;

const isLoopback = (host = ''): boolean =>
  /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/.test(host);

/** The host's name counts too, since any site can point a name of its own at this computer. */
const onlyOwnPage: MiddlewareHandler<Server> = async (context, next) => {
  const { hostname, origin } = new URL(context.req.url);
  const isLocal = isLoopback(context.env.incoming.socket.remoteAddress) && isLoopback(hostname);
  if (!isLocal || (context.req.header('Origin') ?? origin) !== origin) {
    return context.text(
      'The editor answers only its own page, at localhost on this computer.',
      403,
    );
  }
  context.header('Cache-Control', 'no-store');
  context.header('Cross-Origin-Resource-Policy', 'same-origin');
  context.header('Content-Security-Policy', 'sandbox');
  return next();
};

async function outlineOf(dir: string): Promise<Outline> {
  const firm = JSON.parse(String((await open(dir, 'firm.yaml')).data));
  return {
    name: firm.name,
    categories: firm.categories.map(({ key }: { key: string }) => key),
    translations: firm.languages.slice(1),
  };
}

export function editorRoutes(dir: string, base: string): Hono<Server> {
  const app = new Hono<Server>({ strict: false }).basePath('/admin').use(onlyOwnPage);

  app.use(async (context, next) => {
    if (!isLegacyFolder(dir)) return next();
    const remedy = 'Run `npm run content:upgrade`, then reload this page.';
    return context.text(
      `The editor cannot open content that is written in .ts files. ${remedy}`,
      409,
    );
  });

  app.get('/', async (context) => {
    // A file that cannot be read would look like an empty form, so it is named here instead.
    for (const name of namesIn(dir)) if (partAt(name) !== 'picture') await open(dir, name);
    const config = editorConfig(await outlineOf(dir), new URL(base, context.req.url).href);
    const nonce = randomUUID();
    context.header('Content-Security-Policy', policyWith(nonce));
    return context.html(editorDocument(config, nonce));
  });

  app.get('/page/:name{[a-z]+\\.ts}', async (context) => {
    const file = join(pageFolder, context.req.param('name'));
    const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
    return context.body(code, 200, { 'Content-Type': 'text/javascript' });
  });

  app.get('/files', (context) => context.json(namesIn(dir)));

  app.get('/files/:name{.+}', async (context) => {
    const name = context.req.param('name');
    const { data, version } = await open(dir, name);
    return context.body(data, 200, { 'Content-Type': lookup(name) ?? 'text/plain', ETag: version });
  });

  const limit = bodyLimit({
    maxSize: megabytes * 2 ** 20,
    onError: (context) => context.text(`This file is too large: use at most ${megabytes} MB.`, 413),
  });
  app.on(['PUT', 'DELETE'], '/files/:name{.+}', limit, async ({ req, body }) => {
    const data = req.method === 'PUT' ? new Uint8Array(await req.arrayBuffer()) : undefined;
    await change(dir, req.param('name'), req.header('If-Match') ?? '', data);
    return body(null, 204);
  });

  return app.onError((error, context) => {
    if (error instanceof HTTPException) return context.text(error.message, error.status);
    return context.text(error.message, error instanceof OwnerError ? 422 : 500);
  });
}
