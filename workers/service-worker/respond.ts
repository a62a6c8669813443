import type { OfflineFile } from './offline-file.ts';
import { articlePath, dataPath, paths } from '#domain/paths.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { fetchAndKeep, files, readCached } from './cache.ts';

/** How long a network that may have something newer is given before the device answers. */
const patience = 3000;

const fileExtension = /\.[a-z]\w*$/i;

/** The server's own addresses, the editor, and keys that must be fresh. */
const leftAlone = /^\/(api|desk|admin|\.well-known)(\/|$)/;

const cachedOrFetched = async (file: OfflineFile): Promise<Response> =>
  (await readCached(file)) ?? fetchAndKeep(file);

/** The frame of every page, in which the app renders whatever the address names. */
async function emptyShell(status: number): Promise<Response> {
  const shell = files.get(paths.emptyShell);
  const response = shell && (await readCached(shell));
  if (!response) throw new Error('The shell is not cached');
  return new Response(response.body, { status, headers: response.headers });
}

/** The files that can show a page: its document and, for an article, its data. */
function filesOf(path: string): { document?: OfflineFile; post?: OfflineFile } {
  const route = path.toLowerCase().replace(/\/$/, '');
  const post = route.startsWith(articlePath('')) ? files.get(dataPath(route)) : undefined;
  return { document: files.get(`${route || '/index'}.html`), post };
}

export async function keepPage(pathname: string): Promise<void> {
  const { document, post } = filesOf(pathname.slice(import.meta.env.BASE_URL.length - 1));
  for (const file of [document, post]) if (file) await (await cachedOrFetched(file)).blob();
}

async function page(request: Request, path: string): Promise<Response> {
  const { document, post } = filesOf(path);
  if (document && !post) return cachedOrFetched(document);

  // An article's document paints soonest, but is on the device only if it came from the network.
  const kept = document && (await readCached(document));
  if (kept) return kept;
  const fallback = (): Promise<Response> =>
    emptyShell(post ? 200 : 404).catch(() => fetch(request));
  if (post && (await readCached(post))) return fallback();
  // The prerendered article would not ask for its data, so this visit is its use.
  if (post) fetchAndKeep(post).catch(() => undefined);
  const answer = document ? fetchAndKeep(document) : fetch(request);
  return withTimeLimit(patience, answer).catch(fallback);
}

/** The host is asked first, so that a report which the owner has withdrawn is not handed out. */
async function sampleReport(request: Request, file: OfflineFile): Promise<Response> {
  const cached = await readCached(file);
  const isHead = request.method === 'HEAD';
  if (!cached) return isHead ? fetch(request) : fetchAndKeep(file);
  const answer = await withTimeLimit(patience, fetch(request)).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return isHead ? new Response(null, cached) : cached;
}

/** Undefined leaves the request to the browser. */
export function respondTo(request: Request): Promise<Response> | undefined {
  const url = new URL(request.url);
  const base = import.meta.env.BASE_URL;
  if (url.origin !== location.origin || !url.pathname.startsWith(base)) return undefined;

  const path = url.pathname.slice(base.length - 1);
  if (leftAlone.test(path)) return undefined;
  const file = files.get(path);
  const isRead = request.method === 'GET';
  if (file && path === paths.sampleReport && (isRead || request.method === 'HEAD')) {
    return sampleReport(request, file);
  }
  if (!isRead) return undefined;
  if (file) return cachedOrFetched(file);
  if (request.mode === 'navigate' && !fileExtension.test(path)) return page(request, path);
  // A tab on the previous deploy asks for that deploy's files.
  if (path.startsWith('/assets/')) return readCached(url.href).then((old) => old ?? fetch(request));
  // With no network, a page that this deploy does not know is not found rather than unreachable.
  if (path.startsWith('/data/'))
    return fetch(request).catch(() => new Response(null, { status: 404 }));
  return undefined;
}
