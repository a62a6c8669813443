// A lead in an email or a chat. It is plain text, which lets no visitor slip markup in.
import type { SiteFile } from '#domain/site-file.ts';
import { readableAddress } from '#server/leads/address.ts';
import * as describe from '#server/leads/describe.ts';
import type { StoredLead } from '#server/leads/line.ts';
import { deskPaths } from '#server/paths.ts';

export interface EmailText {
  subject: string;
  text: string;
}

export interface LeadText {
  /** Holds none of the visitor's words. */
  title: string;
  headline: string;
  paragraphs: string[];
  links: { label: string; url: string }[];
}

/** Leaves out empty lines and paragraphs. */
const paragraphsOf = (...groups: string[][]): string[] =>
  groups.map((lines) => lines.filter(Boolean).join('\n')).filter(Boolean);

const emailBody = (...groups: string[][]): string => `${paragraphsOf(...groups).join('\n\n')}\n`;

/** Marked line by line, so that no part of it can pass for our own words. */
const quoted = (message = ''): string[] =>
  message ? message.split(/\r\n|[\r\n\u2028\u2029]/).map((line) => `> ${line}`) : [];

const factLine = ([heading, value]: describe.Fact): string => `${heading}: ${value}`;

const headline = (lead: StoredLead): string =>
  `${describe.kindNames[lead.kind]} from ${describe.nameOf(lead)}, ${describe.oneLine(lead.companyName)}`;

export function leadText(lead: StoredLead, site: SiteFile, hasDesk: boolean): LeadText {
  const { assessment } = lead;
  const scores = assessment ? describe.scoresOf(assessment) : [];
  const result = describe.resultLink(lead, site);
  const facts = [...describe.typedFacts(lead), ...describe.originFacts(lead, site)];
  return {
    title: `New lead for ${site.name}`,
    headline: headline(lead),
    paragraphs: paragraphsOf(
      quoted(lead.message),
      assessment ? ['RESULT', describe.resultSummary(assessment)] : [],
      assessment ? describe.resultFacts(assessment).map(factLine) : [],
      scores.map(({ title, words }) => `${title}: ${words}`),
      ['DETAILS', ...facts.map(factLine)],
      hasDesk ? [] : [`Id: ${lead.id}`],
    ),
    links: [
      ...(result ? [{ label: 'Open the result', url: result }] : []),
      ...(hasDesk
        ? [{ label: 'Open it on the desk', url: site.url + deskPaths.lead(lead.id) }]
        : []),
    ],
  };
}

export function leadEmail(lead: StoredLead, site: SiteFile, hasDesk: boolean): EmailText {
  const { headline: subject, paragraphs, links } = leadText(lead, site, hasDesk);
  return {
    subject,
    text: emailBody(
      [`${subject}.`, 'Reply to this email to answer them.'],
      ...paragraphs.map((paragraph) => [paragraph]),
      ...links.map(({ label, url }) => [`${label}:`, url]),
    ),
  };
}

export function summaryEmail(leads: StoredLead[], site: SiteFile, hasDesk: boolean): EmailText {
  const subject = `${leads.length} new leads for ${site.name}`;
  return {
    subject,
    text: emailBody(
      [`${subject} came close together, so they share this email.`],
      hasDesk
        ? ['Read them on the desk:', site.url + deskPaths.list]
        : ['To read them whole, set DESK_PASSWORD and open the desk.'],
      ...leads.map((lead) => [
        headline(lead),
        describe.oneLine(readableAddress(lead.email)),
        hasDesk ? site.url + deskPaths.lead(lead.id) : `Id: ${lead.id}`,
      ]),
    ),
  };
}
