import { stringify } from 'csv-stringify/sync';
import { fieldNames, fieldRules, type LeadField } from '#domain/lead-fields.ts';
import { systemFacts, type SystemFacts } from '#domain/lead-text.ts';
import type { Database, Statement } from '#server/store/database.ts';
import { allLeads, type LeadRow } from '#server/store/find.ts';
import { notesOf, type Note } from '#server/store/work.ts';
import { listOf, typedValue } from './describe.ts';
import { fromLine, type StoredLead } from './line.ts';

type Cell = string | null | undefined;
type Columns = Record<string, (lead: StoredLead, row: LeadRow, facts?: SystemFacts) => Cell>;

/** In the form that spreadsheets read as a date. */
function utcTime(iso: string): string {
  // Nearly every time is in UTC already, and dates are slow to make.
  const time: string | null = /^[\d-]{10}T[\d:.]{8,}Z$/.test(iso) ? iso : new Date(iso).toJSON();
  return time?.slice(0, 19).replace('T', ' ') ?? iso;
}

const noteLine = ({ at, by, text }: Note): string =>
  `${[utcTime(at), by].filter(Boolean).join(' ')}: ${text}`;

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
  Status: (_, { status, bin }) => (bin ? 'bin' : status),
  Language: (lead) => lead.language,
  'Landing page': (lead) => lead.source?.landingPage,
  Referrer: (lead) => lead.source?.referrer,
  Campaign: (lead) => listOf(lead.source?.utm),
  ...fieldColumns(fieldNames.filter((name) => !earlyFields.includes(name))),
  System: (_, __, facts) => facts?.System,
  'AI Act class': (_, __, facts) => facts?.['AI Act class'],
  'AI Act roles': (_, __, facts) => facts?.['AI Act roles'],
  Event: (lead) => lead.event?.name,
  Owner: (_, { owner }) => owner,
  'Follow-up': (_, { followUp }) => followUp,
  Outcome: (_, { outcome }) => outcome,
  Notes: (_, row) => notesOf(row).map(noteLine).join('\n'),
};

function cellsOf(row: LeadRow): Cell[] {
  const lead = fromLine(row.line);
  const facts = lead.assessment && systemFacts(lead.assessment);
  return Object.values(columns).map((cell) => cell(lead, row, facts));
}

type Delimiter = ',' | ';';

const csvOf = (rows: Cell[][], delimiter: Delimiter): string =>
  stringify(rows, { delimiter, record_delimiter: 'windows', quoted: true, escape_formulas: true });

/** Excel reads UTF-8 only after a byte order mark. */
export const csvHeading = (delimiter: Delimiter): string =>
  `\uFEFF${csvOf([Object.keys(columns)], delimiter)}`;

export async function* exportCsv(
  database: Database,
  delimiter: Delimiter,
  which?: Statement,
): AsyncGenerator<string> {
  yield csvHeading(delimiter);
  for await (const rows of allLeads(database, which)) {
    if (rows.length > 0) yield csvOf(rows.map(cellsOf), delimiter);
  }
}

/** The stored line, with any work on the lead, as an import takes it back. */
function lineOf(row: LeadRow): string {
  const { line, owner, followUp, outcome, notes } = row;
  if (!(owner ?? followUp ?? outcome ?? notes)) return `${line}\n`;
  const work = { owner, followUp, outcome, notes: notesOf(row) };
  return `${JSON.stringify({ ...(JSON.parse(line) as object), work })}\n`;
}

export async function* exportLines(database: Database): AsyncGenerator<string> {
  for await (const rows of allLeads(database)) yield rows.map(lineOf).join('');
}
