// The app as a Cloudflare Worker. Cloudflare serves the built files itself, and asks here for the rest.
import { paths } from '#domain/paths.ts';
import { createApp, isAppPath, isDeskPath } from '#server/app.ts';
import { forwardDue } from '#server/forward/forward.ts';
import { notFoundPages, privateHeaders, securityHeaders } from '#domain/policy.ts';
import { tidyInbox } from '#server/store/bin.ts';
import { fetchAsset, openPlatform, type Bindings, type WorkerPlatform } from './platform.ts';

interface Execution {
  waitUntil: (work: Promise<unknown>) => void;
}

/** Keeps a request within the free plan's 50 queries. The next minute's run forwards the rest. */
const turnsAtOnce = 2;

let opened: { platform: WorkerPlatform; app: ReturnType<typeof createApp> } | undefined;

/** Keeps the result and not the promise, which would die with a request that is cancelled. */
async function open(bindings: Bindings): Promise<NonNullable<typeof opened>> {
  if (opened) return opened;
  const platform = await openPlatform(bindings);
  return (opened = { platform, app: createApp(platform) });
}

const forward = (platform: WorkerPlatform): Promise<void> =>
  forwardDue(platform, (turns) => turns < turnsAtOnce);

/** Cloudflare's own 404 would carry the headers of its path: under /assets/, a year of caching. */
async function notFound(path: string, bindings: Bindings): Promise<Response> {
  const headers = { ...securityHeaders, 'Cache-Control': 'no-cache' };
  for (const page of notFoundPages(path)) {
    const { ok, body } = await fetchAsset(bindings, page);
    if (!ok) continue;
    const type = { 'Content-Type': 'text/html; charset=utf-8' };
    return new Response(body, { status: 404, headers: { ...headers, ...type } });
  }
  return new Response('Not found', { status: 404, headers });
}

export default {
  async fetch(request: Request, bindings: Bindings, execution: Execution): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname !== paths.inbox && !isDeskPath(pathname)) return notFound(pathname, bindings);

    const { platform, app } = await open(bindings);
    if (platform.isMisconfigured && isDeskPath(pathname)) {
      const advice = 'A setting is wrong. The Worker’s log in Cloudflare’s dashboard names it.';
      return new Response(advice, { status: 503, headers: privateHeaders });
    }
    if (!isAppPath(pathname, platform)) return notFound(pathname, bindings);
    return app.fetch(request, {
      address: request.headers.get('CF-Connecting-IP') ?? undefined,
      forwardSoon: () => execution.waitUntil(forward(platform)),
    });
  },

  async scheduled(_: unknown, bindings: Bindings): Promise<void> {
    const { platform } = await open(bindings);
    await tidyInbox(platform, platform.settings.retentionDays);
    await platform.throttle.sweep();
    await forward(platform);
  },
};
