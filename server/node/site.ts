import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, resolve, sep } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { readServerSettings, type ServerSettings } from '#domain/settings.ts';
import { caching, securityHeaders } from '#domain/policy.ts';
import { parseSiteFile, policyWarning, type SiteFile } from '#domain/site-file.ts';
import { openInbox } from './inbox.ts';
import { createRedirects } from './redirects.ts';
import { createStaticFiles } from './static-files.ts';

export interface SiteOptions extends Partial<ServerSettings> {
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

function readSiteFile(root: string): SiteFile | undefined {
  try {
    return parseSiteFile(readFileSync(join(root, 'site.json'), 'utf8'));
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

/** The built files, the inbox and the desk, as one handler of requests. */
export async function createSite({ root, ...options }: SiteOptions): Promise<SiteHandler> {
  const settings = { ...readServerSettings({}), ...options };
  let site = checkFolders(root, settings.dataDir);
  const files = createStaticFiles(root);
  const findRedirect = createRedirects(root);
  const inbox = await openInbox(settings, () => site);

  function route(request: IncomingMessage, response: ServerResponse): void {
    // A rebuild may move the site to another sub-path.
    site = readSiteFile(root) ?? site;
    if (inbox.handle(request, response)) return;

    const { base } = site;
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    const isAboveSite = base !== '/' && (path === '/' || `${path}/` === base);
    const redirect = isAboveSite
      ? { status: 302, location: base + query }
      : findRedirect(path, query);

    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (redirect) {
      const headers = { Location: redirect.location, 'Cache-Control': caching.other };
      response.writeHead(redirect.status, headers).end();
    } else if (path.startsWith(base)) {
      files.send(path.slice(base.length - 1), request, response);
    } else {
      files.sendNotFound('/', request, response);
    }
  }

  return {
    get base() {
      return site.base;
    },
    warning: policyWarning(site, settings),
    handle(request, response) {
      for (const [name, value] of Object.entries(securityHeaders)) response.setHeader(name, value);
      try {
        route(request, response);
      } catch (error) {
        console.error(`A request could not be answered: ${String(error)}`);
        response.destroy();
      }
    },
    close: inbox.close,
  };
}
