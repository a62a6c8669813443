import { EmailMessage } from 'cloudflare:email';
import { readInboxSettings, type InboxSettings } from '#domain/settings.ts';
import { parseSiteFile } from '#domain/site-file.ts';
import { prepareSignIns, sealOf } from '#server/accounts/store.ts';
import { ContentRefused } from '#server/forward/email.ts';
import type { Platform } from '#server/platform.ts';
import { finishErasures } from '#server/store/erasure.ts';
import { migrate } from '#server/store/migrations.ts';
import { createThrottle } from '#server/throttle.ts';
import { d1Database, erasureTable, type D1 } from './d1.ts';

/** As named in wrangler.jsonc. The settings arrive beside them, as text. */
export interface Bindings {
  ASSETS: { fetch: (request: URL) => Promise<Response> };
  LEADS: D1;
  ERASED: D1;
  EMAIL: { send: (message: EmailMessage) => Promise<unknown> };
}

export const fetchAsset = ({ ASSETS }: Bindings, path: string): Promise<Response> =>
  ASSETS.fetch(new URL(path, 'https://assets.invalid'));

/** A Worker cannot refuse to start, so after a wrong setting it stores leads and does no more. */
function settingsOf(bindings: Bindings): { settings: InboxSettings; isMisconfigured: boolean } {
  const given = Object.entries(bindings)
    .filter(([, value]) => typeof value !== 'object')
    .map(([name, value]) => [name, String(value)] as const);
  try {
    return { settings: readInboxSettings(Object.fromEntries(given)), isMisconfigured: false };
  } catch (error) {
    console.error(`The desk and forwarding are off. ${(error as Error).message}`);
    return { settings: readInboxSettings({}), isMisconfigured: true };
  }
}

/** Cloudflare's own codes for a message that it will not take, and a mail server's. */
const contentFault = /E_(VALIDATION_ERROR|CONTENT_TOO_LARGE)|\b55[24]\b|\b5\.[67]\.\d/;

const explained = (error: Error & { code?: string }): Error =>
  contentFault.test(`${error.code} ${error.message}`) ? new ContentRefused(error.message) : error;

export interface WorkerPlatform extends Platform {
  isMisconfigured: boolean;
}

export async function openPlatform(bindings: Bindings): Promise<WorkerPlatform> {
  const database = d1Database(bindings.LEADS);
  const { settings, isMisconfigured } = settingsOf(bindings);
  // Beside the erasures, in the database that is never turned back.
  const signIns = {
    database: d1Database(bindings.ERASED),
    seal: () => sealOf(settings.deskPassword),
    hasAccounts: false,
  };
  const [siteFile, erasures, throttle] = await Promise.all([
    fetchAsset(bindings, '/site.json').then((response) => response.text()),
    erasureTable(d1Database(bindings.ERASED)),
    createThrottle(database),
    migrate(database),
    prepareSignIns(signIns),
  ]);
  await finishErasures({ database, erasures });
  const site = parseSiteFile(siteFile);

  return {
    settings,
    isMisconfigured,
    signIns,
    site: () => site,
    database,
    erasures,
    throttle,
    async sendMail({ from, to }, raw) {
      const failures = new Map<string, Error>();
      for (const recipient of to) {
        try {
          await bindings.EMAIL.send(new EmailMessage(from, recipient, raw));
        } catch (error) {
          failures.set(recipient, explained(error as Error));
        }
      }
      return failures;
    },
  };
}
