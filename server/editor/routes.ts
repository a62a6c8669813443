// Everything under /admin: the app, its calls, uploads and the preview.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { timingSafeEqual } from 'hono/utils/buffer';
import { getMimeType } from 'hono/utils/mime';
import { z } from 'zod';
import { editorPaths, uploadLimit } from '#domain/editor-api.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { Bytes } from '#publisher/output.ts';
import { programDir } from '#publisher/program.ts';
import { readFolder } from '#publisher/snapshot.ts';
import type { AppEnv } from '#server/platform.ts';
import { calls } from './calls.ts';
import { Editing } from './editing.ts';
import type { Editor } from './editor.ts';
import { refusal } from './files.ts';

const appPolicy = (nonce: string, root: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' blob: data:",
    "font-src 'self'",
    // The last two are for the pictures in pasted text.
    "connect-src 'self' blob: data:",
    // Not 'self': a public page that a link brought into the frame could read the token.
    `frame-src *:*${root}${editorPaths.preview}/`,
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** A page of the preview has the rest of its policy in its document, as on the site. */
const pagePolicy = "frame-ancestors 'self'";

/** For all that an owner may have written or uploaded: opened by itself, it runs no script. */
const filePolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:";

function send(context: Context, name: string, bytes: Bytes, policy: string): Response {
  context.header('Content-Type', getMimeType(name) ?? 'application/octet-stream');
  context.header('Content-Security-Policy', policy);
  return context.body(bytes as string | Uint8Array<ArrayBuffer>);
}

const limitedTo = (maxSize: number): ReturnType<typeof bodyLimit> =>
  bodyLimit({
    maxSize,
    onError: (context) =>
      context.json({ message: `This is too large: the limit is ${maxSize / 1e6} MB.` }, 413),
  });

function refusalFor(error: Error): [message: string, status: number] {
  if (error instanceof HTTPException) return [error.message, error.status];
  if (error instanceof z.ZodError) return [z.prettifyError(error), 400];
  if (error instanceof OwnerError) return [error.message, 422];
  console.error(`The editor could not answer: ${error.stack}`);
  if (/^(ENOSPC|EDQUOT)/.test(Object(error).code))
    return ['The server’s disk is full, so nothing was changed. Make room there.', 507];
  return [`That did not work: ${error.message}`, 500];
}

function previewRoutes(editor: Editor): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();
  const pathOf = (context: Context): string => context.req.param('path') ?? '';

  routes.get('/.files/:path{.+}', async (context) => {
    const name = pathOf(context);
    const file = await editor.read((workspace) => workspace.filesFor(context.var.user).get(name));
    if (!file) throw refusal(404, 'There is no such file.');
    return send(context, name, file.read(), filePolicy);
  });

  routes.on('GET', ['/', '/:path{.*}'], async (context) => {
    const person = context.var.user;
    const preview = editor.previewOf(person.id);
    const path = pathOf(context).replace(/\/$/, '');
    // The `preview` call keeps it up to date, but not in every language, nor over a restart.
    if (!preview.isCurrentFor(`/${path}`))
      await editor.read((workspace) => editor.updatePreview(workspace, person));
    const { contents } = preview;
    const outputs = preview.outputsFor(`/${path}`);
    const found = [path, `${path}.html`, posix.join(path, 'index.html')].find((each) =>
      outputs.has(each),
    );
    const name = found ?? '404.html';
    const bytes = (await outputs.get(name)?.make()) ?? 'Mend the problems to see a preview.';
    const spellings = [name, name.replace('/index.html', '.html')];
    const isOwn = spellings.some((each) => contents?.[0].snapshot.public.has(each));
    // Under assets/ lie the program's scripts, and the downloads that texts link to.
    const isProgram = !isOwn && name.endsWith(name.startsWith('assets/') ? '.js' : '.html');
    context.status(found ? 200 : 404);
    return send(context, name, bytes, isProgram ? pagePolicy : filePolicy);
  });
  return routes;
}

/** Paths are from the site's root. They go behind the gate. */
export function editorRoutes(editor: Editor): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();
  const appDir = editor.options.appDir ?? join(programDir, 'editor');

  routes.use(`${editorPaths.app}/*`, (context, next) => {
    // A page of the site that is opened from here must not learn the preview's address.
    context.header('Referrer-Policy', 'strict-origin');
    return next();
  });

  routes.post(editorPaths.upload, limitedTo(uploadLimit), async (context) => {
    const bytes = Buffer.from(await context.req.arrayBuffer());
    const name = await editor.write((workspace) =>
      new Editing(workspace, context.var.user).upload(context.req.query('name') ?? '', bytes),
    );
    return context.json({ name });
  });
  for (const [name, { input, turn = 'read', run }] of Object.entries(calls)) {
    routes.post(`${editorPaths.api}/${name}`, limitedTo(5_000_000), async (context) => {
      const person = context.var.user;
      const given = input?.parse(await context.req.json().catch(() => ({})));
      const result = await editor[turn]<unknown>((workspace) =>
        run(given as never, { editor, person, workspace, editing: new Editing(workspace, person) }),
      );
      return context.json(result ?? null);
    });
  }

  const preview = `${editorPaths.preview}/:key`;
  routes.use(`${preview}/*`, async (context, next) => {
    const own = editor.previewRoot(context.var.user).split('/').at(-1) ?? '';
    if (await timingSafeEqual(own, context.req.param('key') ?? '')) return next();
    throw refusal(404, 'This preview is someone else’s.');
  });
  routes.route(preview, previewRoutes(editor));

  routes.get(`${editorPaths.assets}/:name`, (context) => {
    const name = context.req.param('name');
    const file = readFolder(join(appDir, 'assets')).get(name);
    if (!file) throw refusal(404, 'The editor has been updated. Load this page again.');
    context.header('Cache-Control', 'private, max-age=31536000, immutable');
    return send(context, name, file.read(), filePolicy);
  });

  routes.get(`${editorPaths.app}/*`, (context) => {
    const nonce = randomBytes(16).toString('base64');
    const root = editor.options.settings.base.slice(0, -1);
    const html = readFileSync(join(appDir, 'index.html'), 'utf8')
      .replaceAll(`"${editorPaths.app}/`, () => `"${root}${editorPaths.app}/`)
      .replaceAll('__NONCE__', nonce)
      .replaceAll('__TOKEN__', context.var.token);
    return send(context, 'index.html', html, appPolicy(nonce, root));
  });

  return routes.onError((error, context) => {
    const [message, status] = refusalFor(error);
    return context.json({ message }, status as 400);
  });
}
