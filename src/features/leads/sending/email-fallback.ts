import { fieldNames } from '#domain/lead-fields.ts';
import { leadText } from '#domain/lead-text.ts';
import type { LeadContent } from '#domain/lead.ts';
import type { Messages } from '#messages/wording.ts';

/** Mail programs drop a link of more than about 2,000 characters. */
const longestLink = 1900;

/** An email that says what the lead says. What does not fit is `leftOut`, for the visitor to paste. */
export function emailFor(
  t: Messages,
  to: string,
  lead: LeadContent,
): { link: string; leftOut?: string } {
  const subject = t.outbox.emailSubject[lead.kind === 'sample-report' ? 'report' : lead.kind];
  function linkTo(text: string): string {
    const query = new URLSearchParams({ subject, body: text.replace(/\r?\n/g, '\r\n') });
    // Mail programs do not read a plus sign as a space.
    return `mailto:${to}?${query.toString().replaceAll('+', '%20')}`;
  }

  const details = fieldNames.filter((name) => name !== 'message' && lead[name]);
  // The first two are the visitor's name, and share a line.
  const signature = details
    .map((name) => lead[name])
    .join('\n')
    .replace('\n', ' ');
  const text = `${leadText(lead)}\n\n${signature}`.trim();
  const link = linkTo(text);
  return link.length > longestLink ? { link: linkTo(t.outbox.pasteHere), leftOut: text } : { link };
}
