// What the inbox and the gate both do with a request.
import type { HonoRequest, MiddlewareHandler } from 'hono';
import { privateHeaders } from '#domain/policy.ts';
import type { SiteFile } from '#domain/site-file.ts';

export const keepPrivate: MiddlewareHandler = (context, next) => {
  for (const [name, value] of Object.entries(privateHeaders)) context.header(name, value);
  return next();
};

/**
 * Whether a browser sent this from a page that is not ours. A program that is no browser sends
 * neither header, and cannot act in a visitor's or the owner's name.
 */
export function isFromAnotherSite(request: HonoRequest, site: SiteFile): boolean {
  const relation = request.header('Sec-Fetch-Site');
  // Checked first, since a proxy may have rewritten the host that `Origin` is compared with.
  if (relation === 'same-origin') return false;

  const origin = request.header('Origin');
  if (origin === undefined) return relation !== undefined;
  const ownHosts = [request.url, site.url].map((url) => new URL(url).host);
  return !URL.canParse(origin) || !ownHosts.includes(new URL(origin).host);
}
