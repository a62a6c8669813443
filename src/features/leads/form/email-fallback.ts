import { fieldNames } from '#domain/lead-fields.ts';
import { leadText } from '#domain/lead-text.ts';
import type { LeadContent } from '#domain/lead.ts';
import { site } from '#domain/site.ts';
import { t } from '#messages/wording.ts';

/** An email that says what the lead says, for when it cannot be delivered. */
export function emailFor(lead: LeadContent): string {
  const subject = t.contact.emailSubject[lead.kind === 'contact' ? 'contact' : 'report'];
  const details = fieldNames.filter((name) => name !== 'message' && lead[name]);
  // The first two are the visitor's name, and share a line.
  const sender = details
    .map((name) => lead[name])
    .join('\n')
    .replace('\n', ' ');
  const body = `${leadText(lead)}\n\n${sender}`.trim().replace(/\r?\n/g, '\r\n');
  // Mail programs do not read a plus sign as a space.
  const query = new URLSearchParams({ subject, body }).toString().replaceAll('+', '%20');
  return `mailto:${site.firm.email}?${query}`;
}
