// The built files. Each is looked up on the disk when asked for, so publishing needs no restart.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context, MiddlewareHandler } from 'hono';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import {
  caching,
  hashedFolder,
  notFoundPages,
  openFolder,
  openHeaders,
  quickBrotliQuality,
  sandboxed,
  sandboxPolicy,
} from '#domain/policy.ts';

/** This covers `..` too. */
const hiddenFile = /[/\\]\.(?!well-known\/)/;

function versionOf(file: string): { size?: number; etag: string } {
  const stats = statSync(file, { throwIfNoEntry: false });
  return { size: stats?.size, etag: `W/"${stats?.size}-${stats?.mtimeMs}"` };
}

/** Waits until the response's file is open, and takes nothing from its body. */
async function isReadable(response: Response): Promise<boolean> {
  const reader = response.clone().body?.getReader();
  try {
    await reader?.read();
    reader?.cancel().catch(() => {});
    return true;
  } catch {
    return false;
  }
}

async function sendFile(context: Context, file: string, tries = 3): Promise<Response | undefined> {
  let found = file;
  const onFound = (path: string): void => {
    found = path;
    context.header('ETag', versionOf(path).etag);
  };
  const serve = serveStatic({ path: file, precompressed: true, onFound });
  const response = await serve(context, async () => {});
  if (!response) return undefined;

  // The file is measured first and opened later. One that was swapped in between would be cut short.
  const isOpen = await isReadable(response);
  const { size, etag } = versionOf(found);
  const { headers } = response;
  if (isOpen && etag === headers.get('ETag') && String(size) === headers.get('Content-Length')) {
    return response;
  }
  await response.body?.cancel().catch(() => {});
  for (const name of ['Content-Encoding', 'Content-Length', 'ETag'])
    context.header(name, undefined);
  if (tries === 1) throw new Error(`${found} cannot be read`);
  return sendFile(context, file, tries - 1);
}

async function sendFirst(context: Context, files: string[]): Promise<Response | undefined> {
  // A download that is resumed across a publishing would join two versions, so all go whole.
  context.req.raw.headers.delete('Range');
  for (const file of files) {
    const response = await sendFile(context, file);
    response?.headers.set('Vary', 'Accept-Encoding');
    if (response) return response;
  }
  return undefined;
}

function decode(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

/** `path` is from the site's root, as it was sent. */
export async function sendNotFound(context: Context, root: string, path = '/'): Promise<Response> {
  context.header('Cache-Control', caching.other);
  const pages = notFoundPages(path).map((page) => join(root, page));
  const page = await sendFirst(context, pages);
  if (!page) return context.text('Not found', 404);
  return new Response(page.body, { status: 404, headers: page.headers });
}

export async function sendPath(context: Context, root: string, path: string): Promise<Response> {
  const name = decode(path);
  if (!name || hiddenFile.test(name)) return sendNotFound(context, root, path);

  context.header(
    'Cache-Control',
    name.startsWith(`/${hashedFolder}`) ? caching.hashed : caching.other,
  );
  if (name.startsWith(`/${openFolder}`)) {
    for (const [header, value] of Object.entries(openHeaders)) context.header(header, value);
  }
  const file = name.replace(/\/+$/, '') || '/index';
  if (sandboxed.test(file)) context.header('Content-Security-Policy', sandboxPolicy);
  const files = [join(root, `${file}.html`), join(root, file)];
  return (await sendFirst(context, files)) ?? sendNotFound(context, root, path);
}

const encoders = {
  br: (bytes: ArrayBuffer) =>
    promisify(brotliCompress)(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: quickBrotliQuality },
    }),
  gzip: promisify(gzip),
};

/** A larger file is a download of the owner's, which should not be held in memory. */
const largestCompressed = 5_000_000;

/** For a file that has no compressed copies. Hono's own middleware has no brotli. */
export const compressOnDemand: MiddlewareHandler = async (context, next) => {
  await next();
  const { body, headers } = context.res;
  const accepted = context.req.header('Accept-Encoding')?.split(/\s*,\s*/);
  const [encoding, encode] =
    Object.entries(encoders).find(([name]) => accepted?.includes(name)) ?? [];
  const size = Number(headers.get('Content-Length'));
  const isText = COMPRESSIBLE_CONTENT_TYPE_REGEX.test(headers.get('Content-Type') ?? '');
  if (!encode || !body || headers.has('Content-Encoding')) return;
  if (!isText || !size || size > largestCompressed) return;

  const bytes = await encode(await context.res.arrayBuffer());
  context.res = new Response(bytes, context.res);
  context.header('Content-Encoding', encoding);
  context.header('Content-Length', String(bytes.length));
};
