import type { Lead } from '#domain/lead.ts';
import type { Refusal } from './delivery.ts';

/** A lead on the device. Visitors keep these across releases: change the shape with a migration. */
export interface Entry {
  version: 1;
  lead: Lead;
  /** `waiting` is retried with backoff, `undeliverable` once a visit, `refused` never. */
  status: 'waiting' | 'undeliverable' | 'refused';
  failures: number;
  /** Not before this time, in milliseconds since 1970. */
  retryAt: number;
  refusal?: Refusal;
}
