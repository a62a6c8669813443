import { Buffer } from 'node:buffer';
import { createHmac } from 'node:crypto';
import type { InboxSettings } from '#domain/settings.ts';
import type { DueLead } from '#server/store/forwards.ts';
import { postJson } from './channel.ts';

/** As https://www.standardwebhooks.com specifies. */
export const signature = (secret: string, id: string, timestamp: string, body: string): string =>
  `v1,${createHmac('sha256', Buffer.from(secret, 'base64')).update(`${id}.${timestamp}.${body}`).digest('base64')}`;

export async function sendToWebhook(
  { url, secret }: NonNullable<InboxSettings['webhook']>,
  { id, line }: DueLead,
): Promise<void> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const response = await postJson(url, line, {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    ...(secret && { 'webhook-signature': signature(secret, id, timestamp, line) }),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The webhook answered ${response.status}`);
}
