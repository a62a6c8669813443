import { stringify } from 'yaml';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { escapeMarkdown } from './firm-references.ts';
import type { Firm } from '#domain/content/schemas.ts';

/** The page that Swiss law expects of a firm, as Markdown, once its legal name and address are known. */
export function imprintOf(
  t: Messages,
  { legalName, address, email, phone, uid }: Firm,
): string | undefined {
  if (!legalName || !address) return undefined;
  const { title, description, operator, contact, register } = t.build.imprint;
  const call = phone && `[${escapeMarkdown(phone)}](tel:${phone.replace(/\(0\)|[^+\d]/g, '')})`;
  const section = (heading: string, lines: (string | undefined)[]): string =>
    `## ${heading}\n\n${lines.filter(Boolean).join('\\\n')}\n`;
  return [
    `---\n${stringify({ title, description: fill(description, { legalName }) })}---\n`,
    section(operator, [legalName, ...address].map(escapeMarkdown)),
    section(contact, [`<${email}>`, call]),
    uid ? section(register, [escapeMarkdown(uid)]) : '',
  ].join('\n');
}
