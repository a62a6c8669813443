import { existsSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { OwnerError } from './parse-settings.ts';
import { formatVersion, fromLine, leadFile, readLines, type StoredLead } from './lead-file.ts';

export interface Inbox {
  /** Oldest first, each once. */
  leads: StoredLead[];
  /** The numbers of lines that hold no whole lead. */
  damagedLines: number[];
}

export async function readInbox(dataDir: string): Promise<Inbox> {
  const file = leadFile(dataDir);
  const leads = new Map<string, StoredLead>();
  const damagedLines: number[] = [];
  let lineNumber = 0;

  for await (const line of existsSync(file) ? readLines(file) : []) {
    lineNumber += 1;
    const lead = fromLine(line);
    if (!lead) {
      if (line.trim()) damagedLines.push(lineNumber);
    } else if (lead.version > formatVersion) {
      throw new OwnerError(
        `Line ${lineNumber} of ${file} has format ${lead.version}. Read it with the newer version of this program that wrote it.`,
      );
    } else if (!leads.has(lead.id)) {
      leads.set(lead.id, lead);
    }
  }
  return { leads: [...leads.values()], damagedLines };
}

/** In the form that spreadsheets read as a date. */
function utcTime(iso: string): string {
  const time = new Date(iso).toJSON() as string | null;
  return time?.slice(0, 19).replace('T', ' ') ?? iso;
}

const columns: Record<string, (lead: StoredLead) => string | undefined> = {
  'Received (UTC)': (lead) => utcTime(lead.receivedAt),
  Kind: (lead) => lead.kind,
  'First name': (lead) => lead.firstName,
  'Last name': (lead) => lead.lastName,
  Company: (lead) => lead.companyName,
  Email: (lead) => lead.email,
  Message: (lead) => lead.message,
  Page: (lead) => lead.page,
  Assessment: (lead) => lead.assessment?.source,
  'Assessed address': (lead) => lead.assessment?.url,
  // A bare 5.5 is 5 May to Excel in much of Europe.
  'Overall risk': ({ assessment }) =>
    assessment?.overall === undefined ? undefined : `${assessment.overall} of 10`,
  Scores: ({ assessment }) =>
    Object.entries(assessment?.scores ?? {})
      .map(([name, score]) => `${name}: ${score}`)
      .join(', '),
  // Labelled, as a version, a dot and digits would be read as a number and rounded.
  Answers: ({ assessment }) => assessment?.answers && `v${assessment.answers}`,
  'Submitted (UTC)': (lead) => utcTime(lead.submittedAt),
  Id: (lead) => lead.id,
};

/** Control characters would be obeyed by the terminal that the CSV is printed in. */
const printable = (text = ''): string => text.replace(/[^\P{Cc}\t\r\n]/gu, '\uFFFD');

export function leadsCsv(leads: StoredLead[], delimiter: ',' | ';' = ','): string {
  const rows = leads.map((lead) => Object.values(columns).map((cell) => printable(cell(lead))));
  return stringify([Object.keys(columns), ...rows], {
    // Excel reads UTF-8 only after a byte order mark.
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    quoted: true,
    escape_formulas: true,
  });
}
