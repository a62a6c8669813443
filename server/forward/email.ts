import MailComposer from 'nodemailer/lib/mail-composer';
import { nameOf } from '#server/leads/describe.ts';
import { fromLine } from '#server/leads/line.ts';
import type { Platform } from '#server/platform.ts';
import type { Email } from './email-pace.ts';
import { leadEmail, summaryEmail } from './email-text.ts';

/** Mail programs decode `=?utf-8?…?=` in a header, so a visitor could hide other words in one. */
const literal = (text: string): string => text.replaceAll('=?', '= ?');

export async function sendEmail(platform: Platform, { id, leads: due }: Email): Promise<void> {
  const { email, deskPassword } = platform.settings;
  const site = platform.site();
  const leads = due.map(({ line }) => fromLine(line));
  const only = leads.length === 1 ? leads[0] : undefined;
  const { subject, text } = only
    ? leadEmail(only, site, !!deskPassword)
    : summaryEmail(leads, site, !!deskPassword);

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
  await platform.sendMail({ from: from || '', to }, String(await message.build()));
}
