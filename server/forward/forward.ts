// Sends what is due. A lead is marked as sent only afterwards, so a crash repeats and never skips.
import { oneLine } from '#server/leads/describe.ts';
import type { Platform } from '#server/platform.ts';
import { dueChannels, isDue, recordOutcomes, waitingLeads } from '#server/store/forwards.ts';
import type { DueLead, Outcome } from '#server/store/forwards.ts';
import { channelNames, Refused, type ChannelName } from './channel.ts';
import { dueEmails } from './email-pace.ts';
import { sendEmail } from './email.ts';
import { sendToHubSpot } from './hubspot.ts';
import { sendToWebhook } from './webhook.ts';

/** One email or request. `send` rejects with words that the owner can act on. */
interface Delivery {
  leads: DueLead[];
  send: () => Promise<void>;
}

const requestsAtOnce = 5;

/** A throttle of one attempt locks a channel for a turn, and lapses by itself if its holder dies. */
const lock = { attempts: 1, seconds: 60 };

async function dueDeliveries(platform: Platform, channel: ChannelName): Promise<Delivery[]> {
  const { database, settings, site } = platform;
  const { webhook, hubspot } = settings;
  async function oneForEachLead(send: (lead: DueLead) => Promise<void>): Promise<Delivery[]> {
    const due = await waitingLeads(database, channel, isDue(), requestsAtOnce);
    return due.map((lead) => ({ leads: [lead], send: () => send(lead) }));
  }

  if (channel === 'webhook' && webhook) {
    return oneForEachLead((lead) => sendToWebhook(webhook, lead));
  }
  if (channel === 'hubspot' && hubspot) {
    return oneForEachLead((lead) => sendToHubSpot(hubspot, site().url, lead));
  }
  const emails = await dueEmails(database);
  return emails.map((email) => ({ leads: email.leads, send: () => sendEmail(platform, email) }));
}

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
function reasonOf(error: Error): string {
  const { message, code } = (error.cause ?? error) as { message?: string; code?: string };
  return oneLine(message || code || 'No reason was given').slice(0, 300);
}

async function deliver({ leads, send }: Delivery, channel: ChannelName): Promise<Outcome[]> {
  try {
    await send();
    return leads.map(({ id }) => ({ id }));
  } catch (error) {
    const reason = reasonOf(error as Error);
    console.error(`Forwarding by ${channel} failed: ${reason}`);
    return leads.map(({ id }) => ({ id, error: reason, isRefused: error instanceof Refused }));
  }
}

/** Gives whether anything got through, in which case another turn may find more. */
async function takeTurn(platform: Platform, channel: ChannelName): Promise<boolean> {
  const key = `forward ${channel}`;
  if (await platform.throttle.count(key, lock)) return false;
  try {
    const due = await dueDeliveries(platform, channel);
    const outcomes = (await Promise.all(due.map((delivery) => deliver(delivery, channel)))).flat();
    if (outcomes.length > 0) await recordOutcomes(platform.database, channel, outcomes);
    return outcomes.some(({ error }) => !error);
  } finally {
    await platform.throttle.reset(key);
  }
}

/** The channels work side by side, so that a slow one holds up no other. */
export async function forwardDue(
  platform: Platform,
  mayGoOn: (turnsTaken: number) => boolean,
): Promise<void> {
  const channels = await dueChannels(platform.database, channelNames(platform.settings));
  await Promise.all(
    channels.map(async (channel) => {
      for (let turns = 0; mayGoOn(turns); turns += 1) {
        if (!(await takeTurn(platform, channel))) return;
      }
    }),
  );
}
