import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';

/** In characters. */
export const webAddressLimit = 2048;

export type WebAddressCheck = { url: string; error?: never } | { url?: never; error: string };

// A colon and digits are a port, as in example.com:8080, and not the end of a scheme.
const scheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
// Browsers differ in what they let through as a host, so the parsed one is checked as well.
const label = /^(?!-)[\w-]{0,62}\w$/;
// An ending of "http" or "https" is what is left of a second address pasted into the first.
const ending = /^(?!.*https?$)(?:[a-z]{2,}|xn--.+|\d+)$/;

function isHost(hostname: string): boolean {
  const labels = hostname.replace(/\.$/, '').split('.');
  return (
    labels.length > 1 &&
    labels.every((each) => label.test(each)) &&
    ending.test(labels.at(-1) ?? '')
  );
}

function parseSite(text: string): string | undefined {
  try {
    const { href, protocol, hostname, username, password } = new URL(
      scheme.test(text) ? text : `https://${text}`,
    );
    // Text with an @ is an email address or holds a password, and neither belongs in a lead.
    if (username || password || /[\t\n\r]/.test(text)) return undefined;
    // The parser takes a bare number, such as 123, for an IP address and supplies the dots.
    if (/^[\d.]+$/.test(hostname) && !text.includes(hostname)) return undefined;
    return /^https?:$/.test(protocol) && isHost(hostname) ? href : undefined;
  } catch {
    return undefined;
  }
}

/** The address in its standard form, or what to tell the visitor. */
export function checkWebAddress(t: Messages, typed: string): WebAddressCheck {
  const words = t.dashboard.address;
  // Pasted text can carry invisible marks, and some keyboards type full-width letters.
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  if (!text) return { error: words.empty };
  const url = parseSite(text);
  if (!url) return { error: words.invalid };
  // The standard form is what a lead carries, and escapes can make it longer than what was typed.
  if (url.length <= webAddressLimit) return { url };
  return { error: fill(words.tooLong, { limit: webAddressLimit, length: url.length }) };
}
