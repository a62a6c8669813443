// Sends what is due. A lead is marked as sent only afterwards, so a crash repeats and never skips.
import { chatServiceOf } from '#domain/integrations.ts';
import type { Platform } from '#server/platform.ts';
import { dueChannels, isDue, recordOutcomes, waitingLeads } from '#server/store/forwards.ts';
import type { DueLead, Outcome } from '#server/store/forwards.ts';
import { reasonOf, type ChannelName, type Result } from './channel.ts';
import { dueEmails } from './email-pace.ts';
import { sendEmail } from './email.ts';
import { sendToHubSpot } from './hubspot.ts';
import { sendToWebhook } from './webhook.ts';

/** Forwards by these channels, side by side, until nothing is due or `mayGoOn` says no. */
export type Forwarder = (
  channels: ChannelName[],
  mayGoOn: (turnsTaken: number) => boolean,
) => Promise<void>;

/** Requests in a turn, and the rest in milliseconds that each one earns the receiver. */
const paces = {
  webhook: { atOnce: 5, rest: 0 },
  // Slack takes one message a second.
  chat: { atOnce: 1, rest: 1000 },
  // HubSpot takes 50 in 10 s.
  hubspot: { atOnce: 5, rest: 300 },
};
/** So much rest can be saved up, so that a few leads need no pause. */
const savedRest = 1500;

/** A throttle of one attempt locks a channel for a turn, and lapses by itself if its holder dies. */
const lock = { attempts: 1, seconds: 90 };

interface Turn {
  outcomes: Outcome[];
  rest?: number;
}

async function sendDue(platform: Platform, channel: ChannelName): Promise<Turn> {
  const { database, settings, site } = platform;
  const { webhook, hubspot } = settings;

  async function postEach(
    { atOnce, rest }: typeof paces.webhook,
    send: (lead: DueLead) => Promise<Result>,
  ): Promise<Turn> {
    const due = await waitingLeads(database, channel, isDue(), atOnce);
    const sending = due.map(async (lead) => ({
      id: lead.id,
      ...(await send(lead).catch((error: Error) => ({ error: reasonOf(error) }))),
    }));
    return { outcomes: await Promise.all(sending), rest: rest * due.length };
  }

  if (channel === 'webhook' && webhook) {
    const pace = chatServiceOf(webhook.url) ? paces.chat : paces.webhook;
    return postEach(pace, (lead) => sendToWebhook(platform, webhook, lead));
  }
  if (channel === 'hubspot' && hubspot) {
    return postEach(paces.hubspot, (lead) => sendToHubSpot(hubspot, site().url, lead));
  }
  const emails = await dueEmails(database);
  return { outcomes: (await Promise.all(emails.map((one) => sendEmail(platform, one)))).flat() };
}

/** The receiver is in trouble, so another turn now would fare no better. */
const isStalled = ({ error, nextEmail, isRefused }: Outcome): boolean =>
  !!error && !nextEmail && !isRefused;

export function createForwarder(platform: Platform): Forwarder {
  const { database, throttle } = platform;
  /** What a full disk kept from being recorded. Its channel sends nothing more until it is. */
  const unrecorded = new Map<ChannelName, Outcome[]>();

  const restEnds = new Map<ChannelName, number>();

  async function pause(channel: ChannelName, rest: number): Promise<void> {
    const now = performance.now();
    const end = Math.max(restEnds.get(channel) ?? -Infinity, now - savedRest) + rest;
    restEnds.set(channel, end);
    if (end > now) await new Promise((resolve) => setTimeout(resolve, end - now));
  }

  async function record(channel: ChannelName): Promise<void> {
    const outcomes = unrecorded.get(channel);
    if (outcomes?.length) await recordOutcomes(database, channel, outcomes);
    unrecorded.delete(channel);
  }

  /** Gives nothing if someone else has the turn. */
  async function takeTurn(channel: ChannelName): Promise<Outcome[] | undefined> {
    const key = `forward ${channel}`;
    if (await throttle.count(key, lock)) return undefined;
    try {
      await record(channel);
      const { outcomes, rest } = await sendDue(platform, channel);
      unrecorded.set(channel, outcomes);
      for (const error of new Set(outcomes.map((outcome) => outcome.error))) {
        if (error) console.error(`Forwarding by ${channel} failed: ${error}`);
      }
      await record(channel);
      if (rest) await pause(channel, rest);
      return outcomes;
    } finally {
      await throttle.reset(key);
    }
  }

  return async (channels, mayGoOn) => {
    const runs = (await dueChannels(database, channels)).map(async (channel) => {
      for (let turns = 0; mayGoOn(turns); turns += 1) {
        const outcomes = await takeTurn(channel);
        if (!outcomes || (outcomes.length > 0 ? outcomes.every(isStalled) : turns > 0)) return;
        // Asked with the lock released, since whoever made a lead due meanwhile was turned away.
        if ((await dueChannels(database, [channel])).length === 0) return;
      }
    });
    // Every channel ends before the fault of one is passed on.
    await Promise.allSettled(runs);
    await Promise.all(runs);
  };
}
