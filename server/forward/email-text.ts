// Emails are plain text, which fits any screen and lets no visitor slip markup in.
import { deskPaths } from '#server/desk/paths.ts';
import * as describe from '#server/leads/describe.ts';
import type { StoredLead } from '#server/leads/line.ts';
import type { SiteFile } from '#domain/site-file.ts';

interface Wording {
  subject: string;
  text: string;
}

/** Leaves out empty lines and paragraphs. */
function paragraphs(...groups: string[][]): string {
  const texts = groups.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}

/** Marked line by line, so that no part of it can pass for the email's own words. */
const quoted = (message = ''): string[] =>
  message ? message.split(/\r\n|[\r\n\u2028\u2029]/).map((line) => `> ${line}`) : [];

const headline = (lead: StoredLead): string =>
  `${describe.kindNames[lead.kind]} from ${describe.nameOf(lead)}, ${describe.oneLine(lead.companyName)}`;

export function leadEmail(lead: StoredLead, site: SiteFile, hasDesk: boolean): Wording {
  const { assessment } = lead;
  const scores = assessment ? describe.scoresOf(assessment) : [];
  const link = describe.resultLink(lead, site);
  const facts = [...describe.typedFacts(lead), ...describe.originFacts(lead, site)];
  return {
    subject: headline(lead),
    text: paragraphs(
      [`${headline(lead)}.`, 'Reply to this email to answer them.'],
      quoted(lead.message),
      assessment ? ['RESULT', describe.resultSummary(assessment)] : [],
      scores.map(({ title, words }) => `${title}: ${words}`),
      link ? ['Open the result:', link] : [],
      ['DETAILS', ...facts.map(([heading, value]) => `${heading}: ${value}`)],
      hasDesk ? ['Open it on the desk:', site.url + deskPaths.lead(lead.id)] : [`Id: ${lead.id}`],
    ),
  };
}

export function summaryEmail(leads: StoredLead[], site: SiteFile, hasDesk: boolean): Wording {
  const subject = `${leads.length} new leads for ${site.name}`;
  return {
    subject,
    text: paragraphs(
      [`${subject} came close together, so they share this email.`],
      hasDesk
        ? ['Read them on the desk:', site.url + deskPaths.list]
        : ['To read them whole, set DESK_PASSWORD and open the desk.'],
      ...leads.map((lead) => [
        headline(lead),
        describe.oneLine(lead.email),
        hasDesk ? site.url + deskPaths.lead(lead.id) : `Id: ${lead.id}`,
      ]),
    ),
  };
}
