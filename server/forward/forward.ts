// Sends what is due. A lead is marked as sent only afterwards, so a crash repeats and never skips.
import { oneLine } from '#server/leads/describe.ts';
import type { Platform } from '#server/platform.ts';
import { dueChannels, recordOutcomes, type Outcome } from '#server/store/forwards.ts';
import { channelNames, oneParcelEach, Refused, type ChannelName, type Parcel } from './channel.ts';
import { dueEmails } from './email-pace.ts';
import { sendEmail } from './email.ts';
import { sendToHubSpot } from './hubspot.ts';
import { sendToWebhook } from './webhook.ts';

/** One turn at a time on each channel. The lock lapses by itself if its holder dies. */
const lock = { attempts: 1, seconds: 60 };

async function dueParcels(platform: Platform, channel: ChannelName): Promise<Parcel[]> {
  const { database, settings, site, sendMail } = platform;
  const { webhook, hubspot } = settings;
  if (channel === 'webhook' && webhook) {
    return oneParcelEach(database, channel, (lead) => sendToWebhook(webhook, lead));
  }
  if (channel === 'hubspot' && hubspot) {
    return oneParcelEach(database, channel, (lead) => sendToHubSpot(hubspot, site().url, lead));
  }
  return (await dueEmails(database)).map((email) => ({
    leads: email.leads,
    send: () => sendEmail(email, settings, site(), sendMail),
  }));
}

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
function reasonOf(error: Error): string {
  const { message, code } = (error.cause ?? error) as { message?: string; code?: string };
  return oneLine(message || code || 'No reason was given').slice(0, 300);
}

async function deliver({ leads, send }: Parcel, channel: ChannelName): Promise<Outcome[]> {
  const failure = await send().then(
    () => ({}),
    (error: Error) => {
      console.error(`Forwarding by ${channel} failed: ${reasonOf(error)}`);
      return { error: reasonOf(error), isRefused: error instanceof Refused };
    },
  );
  return leads.map(({ id }) => ({ id, ...failure }));
}

/** Gives whether anything got through, in which case another turn may find more. */
async function takeTurn(platform: Platform, channel: ChannelName): Promise<boolean> {
  const key = `forward ${channel}`;
  if (await platform.throttle.count(key, lock)) return false;
  try {
    const parcels = await dueParcels(platform, channel);
    const outcomes = (await Promise.all(parcels.map((parcel) => deliver(parcel, channel)))).flat();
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
