import type { InboxSettings } from '#domain/settings.ts';
import type { SiteFile } from '#domain/site-file.ts';
import type { Database } from './store/database.ts';
import type { ErasureLog } from './store/erasure.ts';
import type { Throttle } from './throttle.ts';

/** All that the app needs of the place where it runs: Node, or a Cloudflare Worker. */
export interface Platform {
  settings: InboxSettings;
  site: () => SiteFile;
  database: Database;
  erasures: ErasureLog;
  throttle: Throttle;
  /** Hands a finished message to a mail server. */
  sendMail: (envelope: { from: string; to: string[] }, raw: string) => Promise<unknown>;
}

/** What the platform supplies with each request. */
export interface AppEnv {
  Bindings: {
    /** The visitor's IP address. */
    address: string;
    /** Sends what is due, without holding up the answer. */
    forwardSoon: () => void;
  };
}
