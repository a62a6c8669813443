import type { InboxSettings } from '#server/settings.ts';
import type { Database } from '#server/store/database.ts';
import { isDue, waitingLeads, type DueLead } from '#server/store/forwards.ts';

const names = ['email', 'webhook', 'hubspot'] as const;
export type ChannelName = (typeof names)[number];

/** The channels that are set up. */
export const channelNames = (settings: InboxSettings): ChannelName[] =>
  names.filter((name) => settings[name]);

/** One email or request. `send` rejects with words that the owner can act on. */
export interface Parcel {
  leads: DueLead[];
  send: () => Promise<void>;
}

/** The receiver will never take this lead, however often it is sent. */
export class Refused extends Error {}

/** In milliseconds. A Worker may go on for 30 s after its answer. */
export const timeLimit = 12_000;

const requestsAtOnce = 5;

export async function oneParcelEach(
  database: Database,
  channel: ChannelName,
  send: (lead: DueLead) => Promise<void>,
): Promise<Parcel[]> {
  const due = await waitingLeads(database, channel, isDue(), requestsAtOnce);
  return due.map((lead) => ({ leads: [lead], send: () => send(lead) }));
}

/** Follows no redirect: that would drop the body, and a sign-in page would then count as success. */
export const postJson = (url: string, body: string, headers = {}): Promise<Response> =>
  fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'application/json', ...headers },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(timeLimit),
  });
