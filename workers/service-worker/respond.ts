import { articlePath, dataPath, pageOf, paths } from '#domain/paths.ts';
import { isServerPath } from '#domain/routes.ts';
import type { OfflineFile } from '#domain/site.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { download, fetchAndKeep, files, fromRoot, prefixOf, readCached } from './cache.ts';
import { fetchAndRemember, readSeen } from './seen.ts';

declare const self: ServiceWorkerGlobalScope;

/** How long to wait for a newer answer from the network before using what is on the device. */
const networkTimeLimit = 3000;

const fileExtension = /\.[a-z]\w*$/i;

const cachedOrFetched = async (file: OfflineFile): Promise<Response> =>
  (await readCached(file)) ?? fetchAndKeep(file);

/** The frame of every page, in which the app renders whatever the address names. */
async function emptyShell(path: string, status: number): Promise<Response> {
  const shell = files.get(prefixOf(path) + paths.emptyShell);
  const response = shell && (await readCached(shell));
  if (!response) throw new Error('The shell is not cached');
  return new Response(response.body, { status, headers: response.headers });
}

interface PageFiles {
  document?: OfflineFile;
  post?: OfflineFile;
  /** The address of the data of a post that is in no list, if there is such a post. */
  unlisted?: string;
}

/** The files that can show a page: its document and, for an article, its data. */
function filesOf(path: string): PageFiles {
  const prefix = prefixOf(path);
  const route = path.slice(prefix.length).toLowerCase().replace(/\/$/, '');
  const document = files.get(`${prefix}${route || '/index'}.html`);
  if (!route.startsWith(articlePath(''))) return { document };
  const post = files.get(prefix + dataPath(route));
  return { document, post, unlisted: post ? undefined : SITE.root + prefix + dataPath(route) };
}

/** Stores the page that a visitor landed on, or a file, which may have loaded before this worker did. */
export async function keepPage(pathname: string): Promise<void> {
  const named = files.get(fromRoot(pathname));
  if (named) return download(named);
  const { document, post, unlisted } = filesOf(fromRoot(pathname));
  if (unlisted) await (await fetchAndRemember(unlisted)).blob();
  for (const file of [document, post]) if (file) await (await cachedOrFetched(file)).blob();
}

async function page(request: Request, path: string): Promise<Response> {
  const { document, post, unlisted } = filesOf(path);
  if (document && !post) return cachedOrFetched(document);

  // An article's document paints soonest, but is on the device only if it came from the network.
  const kept = document && (await readCached(document));
  if (kept) return kept;
  const shell = async (): Promise<Response> => {
    const isKnown = post || (unlisted && (await readSeen(unlisted)));
    return emptyShell(path, isKnown ? 200 : 404).catch(() => fetch(request));
  };
  if (post && (await readCached(post))) return shell();
  // A prerendered article never asks for its data, so that is fetched here to be kept.
  if (post) fetchAndKeep(post).catch(() => undefined);
  if (unlisted) fetchAndRemember(unlisted).catch(() => undefined);
  const answer = document ? fetchAndKeep(document) : fetch(request);
  // Any other address may be a page in public/, which the shell cannot show.
  return (post || unlisted ? withTimeLimit(networkTimeLimit, answer) : answer).catch(shell);
}

/** Leaves a visitor on their page, which says why, rather than on the browser's error page. */
async function stayOnPage({ referrer, url }: Request, error: unknown): Promise<Response> {
  if (!referrer.startsWith(location.origin) || referrer === url.split('#')[0]) throw error;
  const unavailable = SITE.root + prefixOf(fromRoot(new URL(url).pathname));
  for (const tab of await self.clients.matchAll()) tab.postMessage({ referrer, unavailable });
  return new Response(null, { status: 204 });
}

/** The host is asked first, so that a report which the owner has withdrawn is not handed out. */
async function sampleReport(request: Request, file: OfflineFile): Promise<Response> {
  const cached = await readCached(file);
  const isHead = request.method === 'HEAD';
  if (!cached) return isHead ? fetch(request) : fetchAndKeep(file);
  const answer = await withTimeLimit(networkTimeLimit, fetch(request)).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return isHead ? new Response(null, cached) : cached;
}

/** A picture, or a file of the previous deploy for a tab that still runs it. */
async function unnamedAsset(request: Request): Promise<Response> {
  const kept = (await readCached(request.url)) ?? (await readSeen(request.url));
  return kept ?? (request.destination === 'image' ? fetchAndRemember(request.url) : fetch(request));
}

/** With no network, a page that this deploy does not know is not found rather than unreachable. */
async function unnamedData({ url }: Request): Promise<Response> {
  const seen = await readSeen(url);
  const answer = fetchAndRemember(url);
  if (seen) return withTimeLimit(networkTimeLimit, answer).catch(() => seen);
  return answer.catch(() => new Response(null, { status: 404 }));
}

/** The answer to an address that has moved. Its query goes along, and the browser keeps its anchor. */
function redirectFor(path: string, query: string): Response | undefined {
  const address = SITE.redirects[pageOf(path)];
  if (!address) return undefined;
  const to = new URL(address, location.origin);
  to.search ||= query;
  return Response.redirect(to, 301);
}

/** Undefined leaves the request to the browser. */
export function respondTo(request: Request): Promise<Response> | undefined {
  const url = new URL(request.url);
  if (url.origin !== location.origin || !url.pathname.startsWith(`${SITE.root}/`)) return undefined;

  const path = fromRoot(url.pathname);
  const isGet = request.method === 'GET';
  if (isServerPath(path) || (!isGet && request.method !== 'HEAD')) return undefined;

  // The editor's link to what it has just published, which the copy on this device cannot have.
  if (url.searchParams.has('published')) return undefined;

  const file = files.get(path);
  if (file && path.endsWith(paths.sampleReport)) return sampleReport(request, file);
  const redirect = redirectFor(path, url.search);
  if (redirect) return Promise.resolve(redirect);
  if (!isGet) return undefined;
  if (file) return cachedOrFetched(file);
  if (request.mode === 'navigate' && !fileExtension.test(path)) {
    return page(request, path).catch((error: unknown) => stayOnPage(request, error));
  }
  if (path.startsWith('/assets/')) return unnamedAsset(request);
  return path.startsWith(`${prefixOf(path)}/data/`) ? unnamedData(request) : undefined;
}
