import { existsSync, type ReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import sirv from 'sirv';
import { caching, hashedFolder, notFoundPages, openFolder, openHeaders } from '#domain/policy.ts';

/** Best first. */
const encodings = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

/** Text that does not declare its own character set, and types that sirv lacks. */
const contentTypes: Record<string, string> = {
  '.ico': 'image/x-icon',
  '.ics': 'text/calendar; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
};

const hiddenFile = /[/\\]\.(?!well-known\/)/;

function acceptedEncodings(request: IncomingMessage): typeof encodings {
  const accepted = (request.headers['accept-encoding'] ?? '')
    .toLowerCase()
    .split(',')
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.split(';')[0]?.trim());
  return encodings.filter(({ name }) => accepted.includes(name));
}

function decode(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

/**
 * sirv measures a file and then pipes it, handling no error. If a rebuild removes or replaces it in
 * between, this breaks the connection. Otherwise the process would end, or the browser wait for ever.
 */
function watchFile(response: ServerResponse): void {
  response.once('pipe', (file: ReadStream) => {
    file.once('error', () => response.destroy());
    file.prependOnceListener('end', () => {
      if (file.bytesRead !== response.getHeader('Content-Length')) response.destroy();
    });
    response.once('close', () => file.destroy());
  });
}

/** Takes a path from the site's root. */
type Sender = (path: string, request: IncomingMessage, response: ServerResponse) => void;

export function createStaticFiles(root: string): { send: Sender; sendNotFound: Sender } {
  const serve = sirv(root, {
    // Looks at the disk on each request, so a rebuild needs no restart.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    extensions: ['html'],
    setHeaders(response, path) {
      const type = contentTypes[extname(path)];
      if (type) response.setHeader('Content-Type', type);
    },
  });

  const sendNotFound: Sender = async (path, request, response) => {
    const nearest = notFoundPages(path).find((page) => existsSync(join(root, page))) ?? '404.html';
    response.statusCode = 404;
    response.setHeader('Cache-Control', caching.other).setHeader('Vary', 'Accept-Encoding');
    for (const { name, suffix } of [...acceptedEncodings(request), { name: '', suffix: '' }]) {
      const page = await readFile(join(root, nearest + suffix)).catch(() => undefined);
      if (!page) continue;
      if (name) response.setHeader('Content-Encoding', name);
      response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page);
      return;
    }
    response.setHeader('Content-Type', 'text/plain; charset=utf-8').end('Not found');
  };

  const send: Sender = (path, request, response) => {
    const notFound = (): void => sendNotFound(path, request, response);
    const decoded = decode(path);
    if (!decoded || hiddenFile.test(decoded)) return notFound();

    // sirv ignores `q=0` and misreads some ranges. The files are small, so all go whole.
    request.url = path;
    request.headers['accept-encoding'] = acceptedEncodings(request)
      .map(({ name }) => name)
      .join();
    delete request.headers.range;

    const isHashed = path.startsWith(`/${hashedFolder}`);
    response.setHeader('Cache-Control', isHashed ? caching.hashed : caching.other);
    response.setHeader('Vary', 'Accept-Encoding');
    if (path.startsWith(`/${openFolder}`)) response.setHeaders(new Headers(openHeaders));
    watchFile(response);
    serve(request, response, notFound);
  };

  return { send, sendNotFound };
}
