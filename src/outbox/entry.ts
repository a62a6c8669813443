// What the outbox keeps on a device. Visitors keep it across releases, and a tab of an earlier
// release may read it, so add only optional keys, or else raise the version and migrate.
import type { Lead } from '#domain/lead.ts';
import type { Refusal } from './delivery.ts';

/** A lead that is not known to have arrived. */
export interface Entry {
  version: 1;
  lead: Lead;
  /** `waiting` is retried with backoff and `undeliverable` once a visit. The others need the visitor. */
  status: 'waiting' | 'undeliverable' | 'refused' | 'abandoned';
  failures: number;
  /** Not before this time, in milliseconds since 1970. */
  retryAt: number;
  triedAt?: number;
  /** How many attempts may have arrived without our hearing of it. */
  unconfirmed?: number;
  /** How many of those the visitor did not ask for, at a destination that keeps repeats. */
  copies?: number;
  /** The last attempt may have left a copy, so the next is at `retryAt`, whatever visits come first. */
  isPaced?: boolean;
  refusal?: Refusal;
  /** The id of the form's previous lead. If that has the same sender, it is no longer sent. */
  replaces?: string;
}

/** Proof that a lead arrived, with nothing of what it said. */
export interface Receipt {
  version: 1;
  fingerprint: string;
  sentAt: number;
  /** Whether any tab has told the visitor. */
  isAnnounced: boolean;
}
