import { stringify } from 'csv-stringify/sync';
import { fieldNames, fieldRules, type LeadField } from '#domain/lead-fields.ts';
import { systemFacts } from '#domain/lead-text.ts';
import type { Database } from '#server/store/database.ts';
import { allLeads } from '#server/store/find.ts';
import { listOf, typedValue } from './describe.ts';
import { fromLine, type StoredLead } from './line.ts';

type Columns = Record<string, (lead: StoredLead, status: string) => string | undefined>;

/** In the form that spreadsheets read as a date. */
function utcTime(iso: string): string {
  const time = new Date(iso).toJSON() as string | null;
  return time?.slice(0, 19).replace('T', ' ') ?? iso;
}

const fieldColumns = (names: LeadField[]): Columns =>
  Object.fromEntries(
    names.map((name) => [fieldRules[name].heading, (lead) => typedValue(lead, name)]),
  );

/** Owners' spreadsheets rely on the order of columns, so these keep their early place. */
const earlyFields: LeadField[] = ['firstName', 'lastName', 'companyName', 'email', 'message'];

const columns: Columns = {
  'Received (UTC)': (lead) => utcTime(lead.receivedAt),
  Kind: (lead) => lead.kind,
  ...fieldColumns(earlyFields),
  Page: (lead) => lead.page,
  Assessment: (lead) => lead.assessment?.source,
  'Assessed address': (lead) => lead.assessment?.url,
  // A bare 5.5 is 5 May to Excel in much of Europe.
  'Overall risk': ({ assessment }) =>
    assessment?.overall === undefined ? undefined : `${assessment.overall} of 10`,
  Scores: (lead) => listOf(lead.assessment?.scores),
  // Labelled, as a version, a dot and digits would be read as a number and rounded.
  Answers: ({ assessment }) => assessment?.answers && `v${assessment.answers}`,
  'Submitted (UTC)': (lead) => utcTime(lead.submittedAt),
  Id: (lead) => lead.id,
  Status: (_, status) => status,
  Language: (lead) => lead.language,
  'Landing page': (lead) => lead.source?.landingPage,
  Referrer: (lead) => lead.source?.referrer,
  Campaign: (lead) => listOf(lead.source?.utm),
  ...fieldColumns(fieldNames.filter((name) => !earlyFields.includes(name))),
  System: (lead) => systemFacts(lead.assessment).System,
  'AI Act class': (lead) => systemFacts(lead.assessment)['AI Act class'],
  'AI Act roles': (lead) => systemFacts(lead.assessment)['AI Act roles'],
  Event: (lead) => lead.event?.name,
};

type Delimiter = ',' | ';';

const csvOf = (rows: string[][], delimiter: Delimiter): string =>
  stringify(rows, { delimiter, record_delimiter: 'windows', quoted: true, escape_formulas: true });

/** Excel reads UTF-8 only after a byte order mark. */
export const csvHeading = (delimiter: Delimiter): string =>
  `\uFEFF${csvOf([Object.keys(columns)], delimiter)}`;

export async function* exportCsv(database: Database, delimiter: Delimiter): AsyncGenerator<string> {
  yield csvHeading(delimiter);
  for await (const rows of allLeads(database)) {
    const cells = rows.map(({ line, status, bin }) => {
      const lead = fromLine(line);
      return Object.values(columns).map((cell) => cell(lead, bin ? 'bin' : status) ?? '');
    });
    if (cells.length > 0) yield csvOf(cells, delimiter);
  }
}

export async function* exportLines(database: Database): AsyncGenerator<string> {
  for await (const rows of allLeads(database)) yield rows.map(({ line }) => `${line}\n`).join('');
}
