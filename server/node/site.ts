import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, resolve, sep } from 'node:path';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { OwnerError } from '#domain/owner-error.ts';
import { caching, securityHeaders } from '#domain/policy.ts';
import { readServerSettings } from '#domain/settings.ts';
import { parseSiteFile, policyWarning, type SiteFile } from '#domain/site-file.ts';
import { compressOnDemand, sendNotFound, sendPath } from './files.ts';
import { openInbox, type InboxOptions } from './inbox.ts';
import { createRedirects } from './redirects.ts';

export interface SiteOptions extends Partial<InboxOptions> {
  /** The folder that the build wrote. */
  root: string;
}

interface SiteHandler {
  /** The sub-path that the site was built for, with a slash at each end, or a lone slash. */
  readonly base: string;
  /** What the owner should know at the start. */
  warning?: string;
  handle: (request: IncomingMessage, response: ServerResponse) => void;
  /** Resolves once all that is being stored or forwarded is done. */
  close: () => Promise<void>;
}

/** Read for every request, and checked only when its text has changed. */
let latest: { text: string; site: SiteFile } | undefined;

function readSiteFile(root: string): SiteFile | undefined {
  try {
    const text = readFileSync(join(root, 'site.json'), 'utf8');
    if (text !== latest?.text) latest = { text, site: parseSiteFile(text) };
    return latest.site;
  } catch {
    return undefined;
  }
}

function checkFolders(root: string, dataDir: string): SiteFile {
  if ((resolve(dataDir) + sep).startsWith(resolve(root) + sep)) {
    throw new OwnerError(`DATA_DIR must be outside ${root}, which is public and gets replaced.`);
  }
  const site = readSiteFile(root);
  if (!site) throw new OwnerError(`There is no built site in ${root}. Run "npm run build" first.`);
  return site;
}

/** Marks the way from the host's root to the sub-path, so that coming round again is noticed. */
const fromRoot = /[?&]from-root$/;

const strippedPath = (base: string): string =>
  `The proxy in front of this server takes ${base} off each address. Have it pass the whole path on: in nginx, end proxy_pass at the port; in Caddy, use handle in place of handle_path.`;

/** The built files, the inbox and the desk, as one handler of requests. */
export async function createSite({ root, ...options }: SiteOptions): Promise<SiteHandler> {
  const settings = { ...readServerSettings({}), ...options };
  let site = checkFolders(root, settings.dataDir);
  const findRedirect = createRedirects(root);
  const inbox = await openInbox(settings, () => site);
  const app = new Hono<{ Bindings: HttpBindings }>();

  app.use(async (context, next) => {
    // A rebuild may move the site to another sub-path.
    site = readSiteFile(root) ?? site;
    return (await inbox.answer(context.req.raw, context.env.incoming)) ?? next();
  });

  app.get('*', compressOnDemand, etag(), (context) => {
    const { base } = site;
    const { pathname, search } = new URL(context.req.url);
    context.header('Cache-Control', caching.other);

    if (pathname.startsWith(base)) {
      if (pathname === base && fromRoot.test(search)) {
        return context.redirect(base + search.replace(fromRoot, ''));
      }
      const rule = findRedirect(pathname, search);
      if (rule) return context.redirect(rule.location, rule.status);
      return sendPath(context, root, pathname.slice(base.length - 1));
    }
    if (`${pathname}/` === base) return context.redirect(base + search);
    if (pathname !== '/') return sendNotFound(context, root);
    if (fromRoot.test(search)) return context.text(strippedPath(base), 502);
    return context.redirect(`${base}${search ? `${search}&` : '?'}from-root`);
  });

  app.all('*', (context) => context.body(null, 405, { Allow: 'GET, HEAD' }));

  app.onError((error) => {
    console.error(`A request could not be answered: ${String(error)}`);
    return new Response('Try again in a moment', { status: 503 });
  });

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });

  return {
    get base() {
      return site.base;
    },
    warning: policyWarning(site, settings),
    handle(request, response) {
      // Set here, they are on a 304 and on the answer to a malformed request too.
      for (const [name, value] of Object.entries(securityHeaders)) response.setHeader(name, value);
      void listener(request, response);
    },
    close: inbox.close,
  };
}
