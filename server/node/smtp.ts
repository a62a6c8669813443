import { createTransport } from 'nodemailer';
import { timeLimit } from '#server/forward/channel.ts';
import type { Platform } from '#server/platform.ts';

export function smtpSender(url?: string): Platform['sendMail'] {
  // Settings written for Cloudflare have no SMTP_URL. The emails wait, and the desk says why.
  if (!url) return () => Promise.reject(new Error('SMTP_URL is not set'));
  const transport = createTransport({
    url,
    connectionTimeout: timeLimit,
    greetingTimeout: timeLimit,
    socketTimeout: 2 * timeLimit,
  });
  return (envelope, raw) => transport.sendMail({ envelope, raw });
}
