import {
  pdfLibraryLoadError,
  pdfLibraryMissingError,
  type Report,
  type ReportRequest,
} from '#domain/report.ts';
import { t } from '#messages/wording.ts';
import { inputs, loadInputs } from './inputs.ts';
import { exampleAssessment } from './mock-data.ts';
import type { PdfKit } from './pdf/kit.ts';

type ReportWriter = (request: ReportRequest) => Promise<Report>;

const namedError = (name: string, message: string): Error =>
  Object.assign(new Error(message), { name });

async function loadExport<Chunk, Name extends keyof Chunk & string>(
  loading: Promise<Chunk>,
  name: Name,
): Promise<Chunk[Name]> {
  const chunk = await loading.catch(() => {
    throw namedError(pdfLibraryLoadError, `The chunk with ${name} did not load.`);
  });
  if (!chunk?.[name]) throw namedError(pdfLibraryMissingError, `Its chunk has no ${name}.`);
  return chunk[name];
}

async function loadFont(url: URL): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // A lost connection reads the same as a refusal.
  }
  throw new Error(t.report.errors.fontMissing);
}

async function assemble(): Promise<ReportWriter> {
  const code = Promise.all([
    loadExport(import('jspdf'), 'jsPDF'),
    loadExport(import('./report/write.ts'), 'writeReport'),
  ]);
  const fonts = Promise.all([
    loadFont(new URL('./fonts/heading.ttf', import.meta.url)),
    loadFont(new URL('./fonts/text.ttf', import.meta.url)),
    loadInputs(),
  ]);
  // When everything fails at once, as it does offline, the library's error is the one reported.
  fonts.catch(() => {});
  const [JsPdf, writeReport] = await code;
  const [heading, text] = await fonts;

  const kit: PdfKit = {
    JsPdf,
    ...inputs,
    fonts: { heading, text },
    createCanvas: (width, height) =>
      globalThis.OffscreenCanvas && new OffscreenCanvas(width, height),
  };
  // A first report, thrown away, checks the fonts and compiles the code before a visitor waits.
  await writeReport(kit, { assessment: exampleAssessment(), companyName: 'Example', siteUrl: '' });
  return (request) => writeReport(kit, request);
}

let writer: Promise<ReportWriter> | undefined;

/** Loads once. A failure is forgotten, so that the next call tries again. */
export function loadReportKit(): Promise<ReportWriter> {
  writer ??= assemble().catch((error: unknown) => {
    writer = undefined;
    throw error;
  });
  return writer;
}
