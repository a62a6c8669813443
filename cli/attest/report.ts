import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { extractText, getDocumentProxy, getMeta } from 'unpdf';
import { reportMegabytes } from '#domain/attestation.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { Messages } from '#messages/wording.ts';

const unspaced = (text: string): string => text.replace(/\s/g, '');

/** The dashboard's PDFs are known by their id in any language, and by their notice if reprinted. */
async function isFromDashboard(t: Messages, bytes: Buffer): Promise<boolean> {
  // As it loads, PDF.js prints advice for developers, which would only alarm the owner.
  const { log } = console;
  console.log = () => {};
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).finally(() => {
    console.log = log;
  });
  const text = unspaced((await extractText(pdf, { mergePages: true })).text);
  const { info } = await getMeta(pdf);
  await pdf.destroy();
  if (/AIS-\d{8}/.test(text) && String(info.Producer).startsWith('jsPDF')) return true;
  return Object.values(t.results.notices).some((notice) => text.includes(unspaced(notice)));
}

/** The SHA-256 of an audit report, which need not be a PDF. */
export async function digestOfReport(t: Messages, file: string): Promise<string> {
  const stats = await stat(file);
  if (!stats.isFile() || stats.size === 0 || stats.size > reportMegabytes * 1e6)
    throw new OwnerError(`${file} must be a file, not empty, of at most ${reportMegabytes} MB.`);
  const bytes = await readFile(file);
  if (await isFromDashboard(t, bytes).catch(() => false)) {
    throw new OwnerError(
      `${file} is a self-assessment or a sample result from the dashboard. Nothing was tested for it, so it is never signed.`,
    );
  }
  return hash('sha256', bytes);
}
