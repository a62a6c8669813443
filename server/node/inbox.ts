// The app on Node: SQLite in DATA_DIR, mail through SMTP, and timers for what no request starts.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate as afterAnswer } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { createApp, isAppPath } from '#server/app.ts';
import { channelNames } from '#server/forward/channel.ts';
import { forwardDue } from '#server/forward/forward.ts';
import type { Platform } from '#server/platform.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { tidyInbox } from '#server/store/bin.ts';
import { makeAllDue } from '#server/store/forwards.ts';
import { createThrottle } from '#server/throttle.ts';
import { openDataFolder } from './data-folder.ts';
import type { ServerSettings } from '#domain/settings.ts';
import { smtpSender } from './smtp.ts';
import { openSqlite } from './sqlite.ts';

interface Inbox {
  /** Answers a request for the inbox or the desk, and gives false for any other. */
  handle: (request: IncomingMessage, response: ServerResponse) => boolean;
  /** Resolves once all that is being stored or forwarded is done. */
  close: () => Promise<void>;
}

const second = 1000;
const hour = 3600 * second;

function addressOf(request: IncomingMessage, trustProxy: boolean): string {
  // The proxy adds the last entry. A visitor can forge the others.
  const forwarded = request.headersDistinct['x-forwarded-for']?.join().split(',').at(-1)?.trim();
  return (trustProxy && forwarded) || (request.socket.remoteAddress ?? '');
}

export async function openInbox(settings: ServerSettings, site: () => SiteFile): Promise<Inbox> {
  if (settings.email && !settings.smtpUrl) {
    console.warn('This server cannot write to NOTIFY_EMAIL until SMTP_URL is set.');
  }
  const folder = await openDataFolder(settings.dataDir);
  // In memory, so that visitors' addresses never reach the disk and a crash frees every lock.
  const throttle = await createThrottle(openSqlite(':memory:'));
  const sendMail = smtpSender(settings.smtpUrl);
  const platform: Platform = { ...folder, settings, site, throttle, sendMail };

  const jobs = new Set<Promise<unknown>>();
  let isOpen = true;
  function inBackground(work: () => Promise<unknown>): void {
    const job = afterAnswer()
      .then(() => isOpen && work())
      .catch((error: unknown) =>
        console.error(`The inbox could not do its chores: ${String(error)}`),
      )
      .finally(() => jobs.delete(job));
    jobs.add(job);
  }

  const isForwarding = channelNames(settings).length > 0;
  function forwardSoon(): void {
    if (isForwarding) inBackground(() => forwardDue(platform, () => isOpen));
  }
  // A restart often follows a mended setting, so nothing waits out its back-off.
  if (isForwarding) await makeAllDue(folder.database);
  forwardSoon();
  const tidySoon = (): void => inBackground(() => tidyInbox(folder, settings.retentionDays));
  tidySoon();
  const timers = [setInterval(forwardSoon, second).unref(), setInterval(tidySoon, hour).unref()];

  const app = createApp(platform);
  const answer = getRequestListener(
    (request, { incoming }) => {
      const address = addressOf(incoming as IncomingMessage, settings.trustProxy);
      return app.fetch(request, { address, forwardSoon });
    },
    { overrideGlobalObjects: false },
  );

  return {
    handle(request, response) {
      const { base } = site();
      const url = request.url?.startsWith(base) ? request.url.slice(base.length - 1) : '';
      if (!isAppPath(url.replace(/\?.*/s, ''), platform)) return false;
      request.url = url;
      void answer(request, response);
      return true;
    },
    async close() {
      isOpen = false;
      timers.forEach(clearInterval);
      await Promise.all(jobs);
      await folder.database.close();
    },
  };
}
