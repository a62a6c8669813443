// The app on Node: SQLite in DATA_DIR, mail through SMTP, and timers for what no request starts.
import type { IncomingMessage } from 'node:http';
import { setImmediate as afterAnswer } from 'node:timers/promises';
import type { Hono } from 'hono';
import { editorPaths } from '#domain/editor-api.ts';
import { paths } from '#domain/paths.ts';
import type { ServerSettings } from '#domain/settings.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { channelNames, type ChannelName } from '#server/forward/channel.ts';
import { createForwarder } from '#server/forward/forward.ts';
import { createInbox } from '#server/inbox.ts';
import { deskPaths, isUnder, pathInSite } from '#server/paths.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { tidyInbox } from '#server/store/bin.ts';
import { makeAllDue } from '#server/store/forwards.ts';
import { createThrottle } from '#server/throttle.ts';
import { openDataFolder } from './data-folder.ts';
import { clearAbandonedWork, openLocks } from './locks.ts';
import { openSignIns } from './sign-ins.ts';
import { smtpSender } from './smtp.ts';
import { openSqlite } from './sqlite.ts';
import { visitorOf } from './visitor.ts';

export interface InboxOptions extends ServerSettings, Pick<Platform, 'expiringAttestations'> {
  /** Loads the editor's routes, which go behind the gate. */
  editor?: () => Promise<Hono<AppEnv>>;
}

interface Inbox {
  /** Answers a request for the inbox, the desk or the editor, and no other. */
  answer: (request: Request, incoming: IncomingMessage) => Promise<Response | undefined>;
  /** Resolves once all that is being stored or forwarded is done. */
  close: () => Promise<void>;
}

const second = 1000;
const hour = 3600 * second;

export async function openInbox(
  { editor, expiringAttestations, ...settings }: InboxOptions,
  site: () => SiteFile,
): Promise<Inbox> {
  if (settings.email && !settings.smtpUrl) {
    console.warn('This server cannot write to NOTIFY_EMAIL until SMTP_URL is set.');
  }
  const folder = await openDataFolder(settings.dataDir);
  // In memory, so that visitors' addresses never reach the disk and a crash frees every lock.
  const throttle = await createThrottle(openSqlite(':memory:'));
  const sendMail = smtpSender(settings.smtpUrl);
  const signIns = await openSignIns(settings);
  const platform: Platform = {
    ...folder,
    signIns,
    settings,
    site,
    throttle,
    sendMail,
    expiringAttestations,
  };

  const jobs = new Set<Promise<unknown>>();
  let isOpen = true;
  function inBackground(work: () => Promise<unknown>): void {
    const job = afterAnswer()
      .then(() => isOpen && work())
      .catch(async ({ message }: Error) => {
        // A full disk would otherwise be logged every second.
        if (await throttle.count(`log ${message}`, { attempts: 1, seconds: 600 })) return;
        console.error(`The inbox cannot work in ${settings.dataDir}, and keeps trying: ${message}`);
      })
      .finally(() => jobs.delete(job));
    jobs.add(job);
  }

  const channels = channelNames(settings);
  const forwardDue = createForwarder(platform);
  const locks = openLocks(settings.dataDir);
  // Of several servers on one folder, only one sends by a channel.
  const ownChannels = (): ChannelName[] =>
    channels.filter((name) => locks.holds(`forward-${name}`));
  function forwardSoon(): void {
    if (channels.length > 0) inBackground(() => forwardDue(ownChannels(), () => isOpen));
  }
  // A restart often follows a mended setting, so nothing waits out its back-off.
  if (channels.length > 0) inBackground(() => makeAllDue(folder.database));
  forwardSoon();
  function doChores(): void {
    inBackground(async () => {
      await tidyInbox(folder, settings.retentionDays);
      clearAbandonedWork(settings.dataDir);
      if (settings.email)
        await (await import('#server/morning-email.ts')).sendMorningEmail(platform);
    });
  }
  doChores();
  const timers = [setInterval(forwardSoon, second).unref(), setInterval(doChores, hour).unref()];

  const inbox = createInbox(platform);
  let admin: Promise<Hono<AppEnv>> | undefined;
  async function loadAdmin(): Promise<Hono<AppEnv>> {
    const { createAdmin } = await import('./admin.ts');
    return createAdmin(platform, settings.dataDir, await editor?.());
  }
  async function appFor(path: string): Promise<Hono<AppEnv> | undefined> {
    if (path === paths.inbox) return inbox;
    const isPrivate = isUnder(deskPaths.list, path) || isUnder(editorPaths.app, path);
    return isPrivate && (await signIns.isInUse()) ? (admin ??= loadAdmin()) : undefined;
  }
  // After the visitors who waited out a restart. The editor has chores, so it needs no first visit.
  timers.push(setTimeout(() => inBackground(() => (admin ??= loadAdmin())), second).unref());
  const warned = new Set<string>();
  let hasHiddenVisitors = false;

  return {
    async answer(request, incoming) {
      const visitor = visitorOf(incoming, site().url, settings.trustProxy);
      // A proxy that has once left the address out does not write it, so only a visitor has.
      hasHiddenVisitors ||= !visitor.network;
      visitor.mayBeForged ||= hasHiddenVisitors;
      const app = await appFor(pathInSite(request, site()));
      if (app && visitor.proxyWarning && !warned.has(visitor.proxyWarning)) {
        warned.add(visitor.proxyWarning);
        console.warn(visitor.proxyWarning);
      }
      return app?.fetch(request, { ...visitor, forwardSoon });
    },
    async close() {
      isOpen = false;
      timers.forEach(clearInterval);
      await Promise.all(jobs);
      locks.release();
      await folder.database.close();
      await signIns.database.close();
    },
  };
}
