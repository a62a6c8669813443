import { isLoopback } from '#domain/settings.ts';
import { timeLimit } from '#server/forward/channel.ts';
import { ContentRefused } from '#server/forward/email.ts';
import type { Platform } from '#server/platform.ts';

interface SmtpError extends Error {
  code?: string;
  responseCode?: number;
  recipient?: string;
  rejectedErrors?: SmtpError[];
}

/** Mistakes in the set-up that the server's own words do not explain. */
const advice = [
  [
    /(upgrading connection with|required) STARTTLS/,
    'The mail server offers no encryption, so nothing was sent. Check the port in SMTP_URL.',
  ],
  [/wrong version number/, 'This port does not start with TLS. Start SMTP_URL with smtp://.'],
  [
    /\b5\.7\.139\b|basic authentication is (disabled|not supported)/i,
    'Microsoft 365 refuses this password sign-in. Use a mail service, or a Teams webhook.',
  ],
  [
    /application-specific password|support\.google\.com\/mail\/\?p=BadCredentials/i,
    'Google refuses this password. Put an app password in SMTP_URL.',
  ],
] as const;

function explained(error: SmtpError): Error {
  const { message, code, responseCode = 0 } = error;
  if (code === 'EMESSAGE' && responseCode >= 500) return new ContentRefused(message);
  const cure = advice.find(([symptom]) => symptom.test(message))?.[1];
  return cure ? new Error(`${cure} (${message})`) : error;
}

const byRecipient = (errors: SmtpError[] = []): Map<string, Error> =>
  new Map(errors.map((error) => [error.recipient ?? '', error]));

export function smtpSender(address?: string): Platform['sendMail'] {
  // Settings written for Cloudflare have no SMTP_URL. The emails wait, and the desk says why.
  if (!address) return () => Promise.reject(new Error('SMTP_URL is not set'));
  const url = new URL(address);
  // A password never goes in clear, and a lead only within this computer. This is set in the
  // address because its query overrides any option.
  if (url.username || url.password || !isLoopback(url)) url.searchParams.set('requireTLS', 'true');
  const options = { url: url.href, connectionTimeout: timeLimit, greetingTimeout: timeLimit };

  return async (envelope, raw) => {
    const transport = (await import('nodemailer')).createTransport(options);
    // Ends before the channel's lock lapses, after which the email would be sent a second time.
    const mail = { envelope, raw, signal: AbortSignal.timeout(3 * timeLimit) };
    try {
      return byRecipient((await transport.sendMail(mail)).rejectedErrors);
    } catch (error) {
      const refusals = byRecipient((error as SmtpError).rejectedErrors);
      if (refusals.size === envelope.to.length) return refusals;
      throw explained(error as SmtpError);
    }
  };
}
