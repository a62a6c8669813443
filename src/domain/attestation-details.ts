// What an auditor states in an attestation, whether in a file or in the editor's form.
import { z } from 'zod';
import { opinions, reportMegabytes, severities, sha256Of } from './attestation.ts';
import { date, flag, group, identifier, number, text } from './content/fields.ts';
import { OwnerError } from './owner-error.ts';

const line = (longest: number): z.ZodType<string> =>
  text
    // Marks that turn the direction of writing could make a name read as another.
    .transform((given) =>
      given.replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, '').replace(/\s+/g, ' '),
    )
    .pipe(
      text
        .max(longest, `must have at most ${longest} characters`)
        .refine(
          (given) => !/#answers=/i.test(given),
          'links a self-assessment, which is never signed: remove the link',
        ),
    );

const day = date.pipe(z.string().startsWith('20', 'must be in this century'));

const count = number(/^\d{1,4}$/, 'must be a whole number from 0 to 9999').optional();

const counts = group({ critical: count, high: count, medium: count, low: count });

export const attestationId = text
  .toLowerCase()
  .regex(/^[\da-f]{16}$/, 'must be an id of 16 characters, as on the certificate');

export const detailsSchema = group({
  client: line(100),
  system: line(100),
  scope: line(400),
  issued: day,
  expires: day,
  opinion: text
    .toLowerCase()
    .pipe(z.enum(opinions, 'must be one of clean, qualified, adverse'))
    .optional(),
  findings: counts.optional(),
  open: counts.optional(),
  signedBy: line(60).optional(),
  language: text
    .toLowerCase()
    .regex(/^[a-z]{2}$/, 'must be a two-letter code such as de')
    .optional(),
  replaces: attestationId.optional(),
  report: identifier.optional(),
  listed: flag,
}).check(({ value: { issued, expires, opinion, findings, open }, issues }) => {
  if (issues.length > 0) return;
  const refuse = (message: string, ...path: string[]): unknown =>
    issues.push({ code: 'custom', input: undefined, message, path });

  if (expires < issued) refuse('is before the day of issue: correct one of the two', 'expires');
  if (opinion === 'clean' && open?.critical) {
    const cause = 'cannot be clean while a critical finding is open';
    refuse(`${cause}: give a qualified or an adverse one`, 'opinion');
  }
  for (const severity of severities) {
    const [left, found] = [open?.[severity] ?? 0, findings?.[severity] ?? 0];
    if (left <= found) continue;
    refuse(`is ${left}, more than the ${found} found: correct one of the two`, 'open', severity);
  }
});

export type Details = z.infer<typeof detailsSchema>;

const unspaced = (words: string): string => words.replace(/\s/g, '');

type PdfReader = typeof import('unpdf');

/** As it loads in Node, PDF.js prints advice for developers, which would only alarm the owner. */
export async function withPdfReader<Result>(
  work: (reader: PdfReader) => Promise<Result>,
): Promise<Result> {
  const reader = await import('unpdf');
  const { log } = console;
  console.log = (...words) => String(words[0]).includes('`legacy` build') || log(...words);
  return work(reader).finally(() => (console.log = log));
}

/** The dashboard's PDFs are known by their id in any language, and by their notice if reprinted. */
async function isFromDashboard(
  { extractText, getDocumentProxy, getMeta }: PdfReader,
  file: Blob,
  notices: string[],
): Promise<boolean> {
  const pdf = await getDocumentProxy(new Uint8Array(await file.arrayBuffer()), { verbosity: 0 });
  const words = unspaced((await extractText(pdf, { mergePages: true })).text);
  const { info } = await getMeta(pdf);
  await pdf.destroy();
  if (/AIS-\d{8}/.test(words) && String(info.Producer).startsWith('jsPDF')) return true;
  return notices.some((notice) => words.includes(unspaced(notice)));
}

/** The SHA-256 of an audit report. `notices` are those that the dashboard's results carry. */
export async function digestOfReport(file: Blob, name: string, notices: string[]): Promise<string> {
  if (file.size === 0 || file.size > reportMegabytes * 1e6)
    throw new OwnerError(`${name} must be a file, not empty, of at most ${reportMegabytes} MB.`);
  // A report need not be a PDF.
  if (await withPdfReader((reader) => isFromDashboard(reader, file, notices).catch(() => false))) {
    throw new OwnerError(
      `${name} is a self-assessment or a sample result from the dashboard. Nothing was tested for it, so it is never signed.`,
    );
  }
  return sha256Of(file);
}
