// Plain text fits any screen, and leaves a visitor no markup to write.
import { deskPaths } from '#server/desk/paths.ts';
import * as describe from '#server/leads/describe.ts';
import type { StoredLead } from '#server/leads/line.ts';
import type { SiteFile } from '#server/site-file.ts';

interface Place {
  site: SiteFile;
  hasDesk: boolean;
}

interface Wording {
  subject: string;
  text: string;
}

type Line = string | false | undefined;

const paragraphs = (...groups: Line[][]): string =>
  `${groups
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;

const factLines = (facts: describe.Fact[]): string[] => facts.map((fact) => fact.join(': '));

/** Marked line by line, so that no part of it can pass for the email's own words. */
const quoted = (message = ''): string[] =>
  message ? message.split(/\r\n|[\r\n\u2028\u2029]/).map((line) => `> ${line}`) : [];

const headline = (lead: StoredLead): string =>
  `${describe.kindNames[lead.kind]} from ${describe.nameOf(lead)}, ${describe.oneLine(lead.companyName)}`;

export function leadEmail(lead: StoredLead, { site, hasDesk }: Place): Wording {
  const { assessment } = lead;
  const scores = assessment ? describe.scoresOf(assessment) : [];
  const link = describe.resultLink(lead, site);
  return {
    subject: headline(lead),
    text: paragraphs(
      [`${headline(lead)}.`, 'Reply to this email to answer them.'],
      quoted(lead.message),
      assessment ? ['RESULT', describe.resultSummary(assessment)] : [],
      scores.map(({ title, words }) => `${title}: ${words}`),
      link ? ['Open the result:', link] : [],
      [
        'DETAILS',
        ...factLines([...describe.typedFacts(lead), ...describe.originFacts(lead, site)]),
      ],
      hasDesk ? ['Open it on the desk:', site.url + deskPaths.lead(lead.id)] : [`Id: ${lead.id}`],
    ),
  };
}

export function summaryEmail(leads: StoredLead[], { site, hasDesk }: Place): Wording {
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
