import type { InboxSettings } from '#domain/settings.ts';
import type { SiteFile } from '#domain/site-file.ts';
import type { SignIns } from './accounts/store.ts';
import type { User } from './accounts/users.ts';
import type { Database } from './store/database.ts';
import type { ErasureLog } from './store/erasure.ts';
import type { Throttle } from './throttle.ts';

/** All that the app needs of the place where it runs: Node, or a Cloudflare Worker. */
export interface Platform {
  settings: InboxSettings;
  site: () => SiteFile;
  database: Database;
  erasures: ErasureLog;
  signIns: SignIns;
  throttle: Throttle;
  /** Hands a finished message to a mail server, and gives the recipients that it refused. */
  sendMail: (envelope: { from: string; to: string[] }, raw: string) => Promise<Map<string, Error>>;
  /** Those that expire within 30 days, with the date as it is shown. A Worker knows of none. */
  expiringAttestations?: () => Promise<{ client: string; system: string; expires: string }[]>;
}

export interface Visitor {
  /** What their limits count by. Absent when only a proxy is seen, which stands for everyone. */
  network?: string;
  /** The proxy that names them may pass on whatever a visitor claims. */
  mayBeForged?: boolean;
  /** Tells the owner why `network` is absent, and what to mend. */
  proxyWarning?: string;
}

/** What the platform supplies with each request. */
export interface AppEnv {
  Bindings: Visitor & {
    /** Sends what is due, without holding up the answer. */
    forwardSoon: () => void;
  };
  Variables: {
    platform: Platform;
    /** Set by the gate, as is the token. */
    user: User;
    /** A page hands it to its forms, calls and downloads. */
    token: string;
  };
}

/** Whether a message may link to the desk. A fault in the sign-ins must not hold up a lead. */
export const hasDesk = async ({ settings, signIns }: Platform): Promise<boolean> =>
  !!settings.deskPassword || !!(await signIns.isInUse?.().catch(() => true));
