import type { InboxSettings } from '#domain/settings.ts';
import { oneLine } from '#server/leads/describe.ts';
import type { Outcome } from '#server/store/forwards.ts';

const names = ['email', 'webhook', 'hubspot'] as const;
export type ChannelName = (typeof names)[number];

/** The channels that are set up. */
export const channelNames = (settings: InboxSettings): ChannelName[] =>
  names.filter((name) => settings[name]);

/** What came of one request. It is empty if the lead got through. */
export type Result = Omit<Outcome, 'id'>;

/** For one request, in milliseconds. Standard Webhooks recommends 15 to 30 s. */
export const timeLimit = 20_000;

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
export function reasonOf(error: Error): string {
  const { message, code } = (error.cause ?? error) as { message?: string; code?: string };
  return oneLine(message || code || 'No reason was given').slice(0, 300);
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

const longestPause = 86_400_000;

/** When the receiver asks to be tried again: `Retry-After` holds seconds or a date. */
export function retryTime({ headers }: Response): number | undefined {
  const asked = headers.get('Retry-After') ?? '';
  const time = /^\d+$/.test(asked) ? Date.now() + Number(asked) * 1000 : Date.parse(asked);
  return Math.min(time, Date.now() + longestPause) || undefined;
}
