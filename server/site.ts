import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, resolve, sep } from 'node:path';
import { z } from 'zod';
import { paths } from '#domain/paths.ts';
import { OwnerError } from './parse-settings.ts';
import { createInboxHandler, type InboxOptions } from './inbox.ts';
import { caching, securityHeaders } from './policy.ts';
import { createStaticFiles } from './static-files.ts';

export interface SiteOptions extends InboxOptions {
  /** The folder that the build wrote. */
  root: string;
}

export interface Site {
  /** The sub-path that the site was built for, with a slash at each end, or a lone slash. */
  readonly base: string;
  handle: (request: IncomingMessage, response: ServerResponse) => void;
  /** Resolves once every lead under way is stored. */
  close: () => Promise<void>;
}

const siteFile = z.object({ version: z.literal(1), base: z.string().regex(/^\/([^/]+\/)*$/) });

function readBase(root: string): string | undefined {
  try {
    return siteFile.parse(JSON.parse(readFileSync(join(root, 'site.json'), 'utf8'))).base;
  } catch {
    return undefined;
  }
}

function checkFolders(root: string, dataDir: string): string {
  if ((resolve(dataDir) + sep).startsWith(resolve(root) + sep)) {
    throw new OwnerError(`DATA_DIR must be outside ${root}, which is public and gets replaced.`);
  }
  const base = readBase(root);
  if (!base) throw new OwnerError(`There is no built site in ${root}. Run "npm run build" first.`);
  return base;
}

export async function createSite({ root, ...inboxOptions }: SiteOptions): Promise<Site> {
  let base = checkFolders(root, inboxOptions.dataDir);
  const files = createStaticFiles(root);
  const inbox = await createInboxHandler(inboxOptions);

  function route(request: IncomingMessage, response: ServerResponse): void {
    // A rebuild may move the site, and has no site.json until it is done.
    base = readBase(root) ?? base;
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    const sitePath = path.startsWith(base) ? path.slice(base.length - 1) : undefined;

    if (sitePath === paths.inbox) {
      inbox(request, response);
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (sitePath) {
      files.send(sitePath, request, response);
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base + query, 'Cache-Control': caching.other }).end();
    } else {
      files.sendNotFound(request, response);
    }
  }

  return {
    get base() {
      return base;
    },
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
