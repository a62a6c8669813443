import MailComposer from 'nodemailer/lib/mail-composer';
import { mailboxesIn } from '#domain/settings.ts';
import { nameOf } from '#server/leads/describe.ts';
import { fromLine } from '#server/leads/line.ts';
import { hasDesk, type Platform } from '#server/platform.ts';
import { recipientsOf, type Outcome } from '#server/store/forwards.ts';
import { reasonOf } from './channel.ts';
import { halvesOf, type Email } from './email-pace.ts';
import { leadEmail, summaryEmail, type EmailText } from './wording.ts';

/** The mail server refuses what the message says, and may take another. */
export class ContentRefused extends Error {}

interface Message extends EmailText {
  messageId?: string;
  replyTo?: { name: string; address: string };
  headers?: Record<string, string>;
}

interface Delivery {
  /** The recipients who now have it. */
  sentTo: string[];
  /** Names the others, with the reason. */
  error?: string;
  isContentRefused: boolean;
}

/** Mail programs decode `=?utf-8?…?=` in a header, so a visitor could hide other words in one. */
const literal = (text: string): string => text.replaceAll('=?', '= ?');

/** Names together the recipients who failed for one reason. */
function listFailures(failures: Map<string, Error>): string {
  const byReason = new Map<string, string[]>();
  for (const [address, error] of failures) {
    const reason = reasonOf(error);
    byReason.set(reason, [...(byReason.get(reason) ?? []), address]);
  }
  return Array.from(byReason, ([reason, list]) => `Not sent to ${list.join(', ')}: ${reason}`)
    .join(' ')
    .slice(0, 1000);
}

/** Sends to those in NOTIFY_EMAIL who do not have the message yet. */
async function deliver(platform: Platform, message: Message, sentTo: string[]): Promise<Delivery> {
  const { to: recipients = '', from = mailboxesIn(recipients)[0] } = platform.settings.email ?? {};
  const composed = new MailComposer({
    from,
    to: recipients,
    ...message,
    subject: literal(message.subject),
    // Keeps out-of-office replies from going to the visitor.
    headers: { 'Auto-Submitted': 'auto-generated', ...message.headers },
  }).compile();
  const envelope = composed.getEnvelope();
  const to = envelope.to.filter((address) => !sentTo.includes(address));
  if (to.length === 0) return { sentTo, isContentRefused: false };

  const failures = await composed
    .build()
    .then((raw) => platform.sendMail({ from: envelope.from || '', to }, String(raw)))
    .catch((error: Error) => new Map(to.map((address) => [address, error])));
  return {
    sentTo: [...sentTo, ...to.filter((address) => !failures.has(address))],
    error: listFailures(failures) || undefined,
    isContentRefused: [...failures.values()].some((error) => error instanceof ContentRefused),
  };
}

/** Tells the owner something that is no lead. It is tried once, and gives whether anyone has it. */
export async function emailOwner(platform: Platform, notice: EmailText): Promise<boolean> {
  if (!platform.settings.email) return false;
  const { error, sentTo } = await deliver(platform, notice, []);
  if (error) console.error(`The email “${notice.subject}” failed: ${error}`);
  return sentTo.length > 0;
}

function messageOf({ site }: Platform, email: Email, linksToDesk: boolean): Message {
  const messageId = `<${email.id}@${new URL(site().url).hostname}>`;
  const leads = email.leads.map(({ line }) => fromLine(line));
  const only = leads.length === 1 && leads[0];
  if (!only) return { ...summaryEmail(leads, site(), linksToDesk), messageId };
  return {
    ...leadEmail(only, site(), linksToDesk),
    messageId,
    replyTo: { name: literal(nameOf(only)), address: only.email },
    headers: { 'X-Lead-Id': only.id },
  };
}

export async function sendEmail(platform: Platform, email: Email): Promise<Outcome[]> {
  const [first = [], ...others] = email.leads.map(recipientsOf);
  const sentTo = first.filter((address) => others.every((list) => list.includes(address)));
  const message = messageOf(platform, email, await hasDesk(platform));
  const { isContentRefused, ...result } = await deliver(platform, message, sentTo);
  if (!isContentRefused || email.leads.length === 1) {
    return email.leads.map(({ id }) => ({ id, ...result }));
  }
  // One lead may have spoilt the summary, so it is halved until that lead stands alone.
  return halvesOf(email).flatMap((half) =>
    half.leads.map(({ id }) => ({ id, ...result, nextEmail: half.id })),
  );
}
