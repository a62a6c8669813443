import type { InboxSettings } from '#domain/settings.ts';

const names = ['email', 'webhook', 'hubspot'] as const;
export type ChannelName = (typeof names)[number];

/** The channels that are set up. */
export const channelNames = (settings: InboxSettings): ChannelName[] =>
  names.filter((name) => settings[name]);

/** The receiver will never take this lead, however often it is sent. */
export class Refused extends Error {}

/** For one try, in milliseconds. Two must fit in the 30 s that a Worker has after its answer. */
export const timeLimit = 12_000;

/** Follows no redirect: that would drop the body, and a sign-in page would then count as success. */
export const postJson = (url: string, body: string, headers = {}): Promise<Response> =>
  fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Accept: 'application/json', ...headers },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(timeLimit),
  });
