import { createTransport } from 'nodemailer';
import { timeLimit } from '#server/forward/channel.ts';
import type { SendMail } from '#server/forward/email.ts';

export function smtpSender(url?: string): SendMail {
  // Settings that are meant for Cloudflare have none. The emails wait, and the desk says why.
  if (!url) return () => Promise.reject(new Error('SMTP_URL is not set'));
  const transport = createTransport({
    url,
    connectionTimeout: timeLimit,
    greetingTimeout: timeLimit,
    socketTimeout: 2 * timeLimit,
  });
  return (envelope, raw) => transport.sendMail({ envelope, raw });
}
