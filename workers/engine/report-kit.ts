import type { EngineContext } from '#domain/engine-inputs.ts';
import {
  pdfLibraryLoadError,
  pdfLibraryMissingError,
  type Report,
  type ReportRequest,
} from '#domain/report.ts';
import type { Messages } from '#messages/wording.ts';
import { loadInputs } from './inputs.ts';
import { exampleAssessment } from './mock-data.ts';
import type { PdfKit } from './pdf/kit.ts';

type ReportWriter = (t: Messages, request: ReportRequest) => Promise<Report>;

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

async function loadFont(t: Messages, url: URL): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // A lost connection reads the same as a refusal.
  }
  throw new Error(t.report.errors.fontMissing);
}

async function assemble({ t, inputsUrl }: EngineContext): Promise<ReportWriter> {
  const code = Promise.all([
    loadExport(import('jspdf'), 'jsPDF'),
    loadExport(import('./report/write.ts'), 'writeReport'),
  ]);
  const fonts = Promise.all([
    loadFont(t, new URL('./fonts/heading.ttf?no-inline', import.meta.url)),
    loadFont(t, new URL('./fonts/text.ttf?no-inline', import.meta.url)),
    loadInputs(inputsUrl),
  ]);
  // When everything fails at once, as it does offline, the library's error is the one reported.
  fonts.catch(() => {});
  const [JsPdf, writeReport] = await code;
  const [heading, text, inputs] = await fonts;

  const kit: PdfKit = {
    JsPdf,
    ...inputs,
    t,
    fonts: { heading, text },
    createCanvas: (width, height) =>
      globalThis.OffscreenCanvas && new OffscreenCanvas(width, height),
  };
  // A first report, thrown away, checks the fonts and compiles the code before a visitor waits.
  await writeReport(kit, { assessment: exampleAssessment(t), companyName: 'Example', siteUrl: '' });
  return (messages, request) => writeReport({ ...kit, t: messages }, request);
}

let writer: Promise<ReportWriter> | undefined;

/** Loads once. A failure is forgotten, so that the next call tries again. */
export function loadReportKit(context: EngineContext): Promise<ReportWriter> {
  writer ??= assemble(context).catch((error: unknown) => {
    writer = undefined;
    throw error;
  });
  return writer;
}
