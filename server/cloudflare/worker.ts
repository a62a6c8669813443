// The app as a Cloudflare Worker. Cloudflare serves the built files itself, and asks here for the rest.
import type { Hono } from 'hono';
import { paths } from '#domain/paths.ts';
import { notFoundPages, privateHeaders, securityHeaders } from '#domain/policy.ts';
import { digest } from '#server/accounts/store.ts';
import { createApp } from '#server/app.ts';
import { channelNames } from '#server/forward/channel.ts';
import { createForwarder } from '#server/forward/forward.ts';
import { createInbox } from '#server/inbox.ts';
import { sendMorningEmail } from '#server/morning-email.ts';
import { deskPaths, isUnder } from '#server/paths.ts';
import type { AppEnv } from '#server/platform.ts';
import { tidyInbox } from '#server/store/bin.ts';
import { networkOf } from '#server/throttle.ts';
import { fetchAsset, openPlatform, type Bindings, type WorkerPlatform } from './platform.ts';

interface Execution {
  waitUntil: (work: Promise<unknown>) => void;
}

/** Keeps a request within the free plan's 50 queries. The next minute's run forwards the rest. */
const turnsAtOnce = 2;
/** In milliseconds. A later turn could outlast the 30 s that a Worker has after its answer. */
const latestTurn = 5000;

interface Opened {
  platform: WorkerPlatform;
  inbox: Hono<AppEnv>;
  desk: Hono<AppEnv>;
  forward: () => Promise<void>;
}

let opened: Opened | undefined;

/** Keeps the result and not the promise, which would die with a request that is cancelled. */
async function open(bindings: Bindings): Promise<Opened> {
  if (opened) return opened;
  const platform = await openPlatform(bindings);
  const forwardDue = createForwarder(platform);
  function forward(): Promise<void> {
    const end = Date.now() + latestTurn;
    const channels = channelNames(platform.settings);
    return forwardDue(channels, (turns) => turns < turnsAtOnce && Date.now() < end);
  }
  return (opened = { platform, inbox: createInbox(platform), desk: createApp(platform), forward });
}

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
    const isDesk = isUnder(deskPaths.list, pathname);
    if (pathname !== paths.inbox && !isDesk) return notFound(pathname, bindings);

    const { platform, inbox, desk, forward } = await open(bindings);
    const { settings, isMisconfigured } = platform;
    if (isDesk && isMisconfigured) {
      const advice = 'A setting is wrong. The Worker’s log in Cloudflare’s dashboard names it.';
      return new Response(advice, { status: 503, headers: privateHeaders });
    }
    if (isDesk && !settings.deskPassword) return notFound(pathname, bindings);
    const address = request.headers.get('CF-Connecting-IP');
    return (isDesk ? desk : inbox).fetch(request, {
      // The counts stay in the database's history, which lacks the secrets that would undo this.
      network: address ? digest(JSON.stringify(settings), networkOf(address)) : undefined,
      forwardSoon: () => execution.waitUntil(forward()),
    });
  },

  async scheduled(_: unknown, bindings: Bindings): Promise<void> {
    const { platform, forward } = await open(bindings);
    await tidyInbox(platform, platform.settings.retentionDays);
    await platform.throttle.sweep();
    await forward();
    await sendMorningEmail(platform);
  },
};
