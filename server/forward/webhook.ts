// Follows https://www.standardwebhooks.com in its headers, and in what an answer means.
import { Buffer } from 'node:buffer';
import { createHmac } from 'node:crypto';
import type { InboxSettings } from '#domain/settings.ts';
import { chatServiceOf } from '#domain/integrations.ts';
import { fromLine } from '#server/leads/line.ts';
import { hasDesk, type Platform } from '#server/platform.ts';
import type { DueLead } from '#server/store/forwards.ts';
import { postJson, retryTime, type Result } from './channel.ts';
import { slackMessage, teamsMessage } from './chat.ts';
import { leadText } from './wording.ts';

const signature = (secret: string, signed: string): string =>
  `v1,${createHmac('sha256', Buffer.from(secret, 'base64')).update(signed).digest('base64')}`;

async function bodyFor(platform: Platform, url: string, line: string): Promise<string> {
  const service = chatServiceOf(url);
  if (!service) return line;
  const lead = fromLine(line);
  const text = leadText(lead, platform.site(), await hasDesk(platform));
  // Any Power Automate flow has an address like Teams', and may read the lead's own fields.
  return JSON.stringify(
    service === 'slack' ? slackMessage(text) : { ...lead, ...teamsMessage(text) },
  );
}

export async function sendToWebhook(
  platform: Platform,
  { url, secret }: NonNullable<InboxSettings['webhook']>,
  lead: DueLead,
): Promise<Result> {
  const id = lead.messageId ?? lead.id;
  const timestamp = String(Math.floor(Date.now() / 1000));
  const body = await bodyFor(platform, url, lead.line);
  const response = await postJson(url, body, {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    ...(secret && { 'webhook-signature': signature(secret, `${id}.${timestamp}.${body}`) }),
  });
  const { ok, status } = response;
  const isSlack = chatServiceOf(url) === 'slack';
  // Slack names the cause in a word, such as channel_is_archived.
  const cause = isSlack ? /^\w{1,60}$/.exec(await response.text()) : await response.body?.cancel();
  if (ok) return {};
  return {
    error: [`The webhook answered ${status}`, ...(cause ?? [])].join(', '),
    isRefused: status === 410 || (isSlack && status === 400),
    retryAt: retryTime(response),
  };
}
