// A lead in the owner's words, for the desk and the email alike.
import { fieldNames, fieldRules, type LeadField } from '#domain/lead-fields.ts';
import { systemFacts } from '#domain/lead-text.ts';
import type { LeadAssessment, LeadKind } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import { levelOf, riskKeys, type RiskLevel } from '#domain/risk.ts';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { readableAddress } from './address.ts';
import type { StoredLead } from './line.ts';

export type Fact = [heading: string, value: string];

export interface Score {
  title: string;
  score: number;
  level: RiskLevel;
  /** Such as "High, 8 of 10". */
  words: string;
}

export const kindNames: Record<LeadKind, string> = {
  contact: 'Message',
  report: 'Report request',
  'sample-report': 'Sample report request',
  registration: 'Registration',
};

export const numeral = (count: number): string => count.toLocaleString('de-CH');

export const leadCount = (count: number): string =>
  `${numeral(count)} ${count === 1 ? 'lead' : 'leads'}`;

/** Line breaks, and marks that reorder text, would let a visitor's words pass for ours. */
export const oneLine = (text: string): string =>
  text.replace(/[\s\p{Bidi_Control}]+/gu, ' ').trim();

export const nameOf = ({ firstName, lastName }: StoredLead): string =>
  oneLine(`${firstName} ${lastName}`) || 'No name';

export const listOf = (record: Record<string, string | number> = {}): string =>
  Object.entries(record)
    .map(([name, value]) => `${name}: ${value}`)
    .join(', ');

/** By time zone, since a format is slow to make. */
const clocks = new Map<string, Intl.DateTimeFormat>();

/** Such as "30.10.2025, 17:05", where the firm is. */
export function localTime(time: string | number, { timeZone }: SiteFile): string {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('de-CH', { dateStyle: 'medium', timeStyle: 'short', timeZone });
  clocks.set(timeZone, clock);
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? 'No date' : clock.format(date);
}

const nonEmpty = (facts: [string, string | undefined][]): Fact[] =>
  facts.flatMap(([heading, value]) => (value ? [[heading, oneLine(value)]] : []));

export const typedValue = (lead: StoredLead, name: LeadField): string | undefined =>
  name === 'email' ? readableAddress(lead.email) : lead[name];

/** All that the visitor typed but the message, which needs more than a line. */
export const typedFacts = (lead: StoredLead): Fact[] =>
  nonEmpty(
    fieldNames
      .filter((name) => name !== 'message')
      .map((name) => [fieldRules[name].heading, typedValue(lead, name)]),
  );

/** `utm_source` gives "Campaign source". */
const tagTitle = (tag: string): string =>
  oneLine(`Campaign ${tag.replace(/^utm_(campaign$)?/, '')}`);

/** In milliseconds. A shorter wait may be no more than a device's clock running slow. */
const notableWait = 600_000;

/** When a lead was written, if it then waited on the visitor's device. */
export const writtenTime = (lead: StoredLead, site: SiteFile): string | undefined =>
  Date.parse(lead.receivedAt) - Date.parse(lead.submittedAt) > notableWait
    ? localTime(lead.submittedAt, site)
    : undefined;

export const originFacts = (lead: StoredLead, site: SiteFile): Fact[] =>
  nonEmpty([
    ['Event', lead.event?.name],
    ['Written', writtenTime(lead, site)],
    ['Received', localTime(lead.receivedAt, site)],
    ['Sent from', lead.page],
    ['Language', lead.language],
    ['Landing page', lead.source?.landingPage],
    ['Referrer', lead.source?.referrer],
    ...Object.entries(lead.source?.utm ?? {}).map(([tag, value]): Fact => [tagTitle(tag), value]),
  ]);

/** What the page of sources counts by. After a change, add a migration that clears `is_indexed`. */
export const originParts = ['source', 'campaign', 'landingPage', 'kind'] as const;
export type Origin = Record<(typeof originParts)[number], string>;

export function originOf({ kind, source }: StoredLead): Origin {
  const unknown = 'Not recorded';
  if (!source) return { source: unknown, campaign: unknown, landingPage: unknown, kind };
  // Tags are typed by hand, so one campaign comes with and without capitals.
  const tag = (name: string): string | undefined => source.utm?.[name]?.toLowerCase();
  return {
    source: tag('utm_source') || source.referrer?.replace(/^www\./, '') || 'Direct',
    campaign: tag('utm_campaign') || 'No campaign',
    landingPage: source.landingPage || unknown,
    kind,
  };
}

export function resultSummary({ source, url, overall, aiAct }: LeadAssessment): string {
  if (source === 'sample') {
    return `The sample result, which every address gets. ${url ? oneLine(url) : 'Their site'} was not contacted.`;
  }
  if (overall === undefined) {
    return aiAct
      ? 'From their own answers on the EU AI Act. There is no risk score.'
      : 'Their own answers, which were too few for a score.';
  }
  return aiAct
    ? 'From their own answers. The legal class and the risk scores are separate results.'
    : 'From their own answers to the self-assessment.';
}

export const resultFacts = (assessment: LeadAssessment): Fact[] =>
  nonEmpty(Object.entries(systemFacts(assessment)));

/** brand_alignment_risk is Brand Alignment Risk. */
const titleOf = (key: string): string =>
  key.replaceAll('_', ' ').replace(/\b\w/g, (initial) => initial.toUpperCase());

/** The overall score, then each dimension. */
export function scoresOf({ overall, scores }: LeadAssessment): Score[] {
  const dimensions = riskKeys.map((key) => [titleOf(key), scores?.[key]] as const);
  return [['Overall risk', overall] as const, ...dimensions].flatMap(([title, score]) => {
    if (score === undefined) return [];
    const level = levelOf(score);
    return { title, score, level, words: `${level}, ${score} of 10` };
  });
}

/** Opens a self-assessment's result. Nothing in a lead can turn it to another host or page. */
export function resultLink(
  { assessment, language, page }: StoredLead,
  site: SiteFile,
): string | undefined {
  if (!assessment?.answers || !/^[\w.~-]+$/.test(assessment.answers)) return undefined;
  const hasPrefix = /^[\w-]+$/.test(language ?? '') && page.startsWith(`${site.base}${language}/`);
  const prefix = hasPrefix ? `/${language}` : '';
  return site.url + prefix + paths.assess + resultFragment(assessment.answers);
}
