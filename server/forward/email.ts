import MailComposer from 'nodemailer/lib/mail-composer';
import { nameOf } from '#server/leads/describe.ts';
import { fromLine } from '#server/leads/line.ts';
import type { InboxSettings } from '#server/settings.ts';
import type { SiteFile } from '#server/site-file.ts';
import { leadEmail, summaryEmail } from './email-text.ts';
import type { Email } from './email-pace.ts';

/** Hands a finished message to a mail server. */
export type SendMail = (envelope: { from: string; to: string[] }, raw: string) => Promise<unknown>;

/** Mail programs decode `=?utf-8?…?=` in a header, so a visitor could hide other words in one. */
const literal = (text: string): string => text.replaceAll('=?', '= ?');

export async function sendEmail(
  { id, leads: due }: Email,
  { email, deskPassword }: InboxSettings,
  site: SiteFile,
  sendMail: SendMail,
): Promise<void> {
  const leads = due.map(({ line }) => fromLine(line));
  const only = leads.length === 1 ? leads[0] : undefined;
  const place = { site, hasDesk: !!deskPassword };
  const { subject, text } = only ? leadEmail(only, place) : summaryEmail(leads, place);

  const message = new MailComposer({
    ...email,
    replyTo: only && { name: literal(nameOf(only)), address: only.email },
    messageId: `<${id}@${new URL(site.url).hostname}>`,
    subject: literal(subject),
    text,
    // Keeps out-of-office replies from going to the visitor.
    headers: { 'Auto-Submitted': 'auto-generated', ...(only && { 'X-Lead-Id': only.id }) },
  }).compile();
  const { from, to } = message.getEnvelope();
  await sendMail({ from: from || '', to }, String(await message.build()));
}
