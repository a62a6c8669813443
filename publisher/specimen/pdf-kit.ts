import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Messages } from '#messages/wording.ts';
import type { Brand, PdfKit } from '#workers/engine/pdf/kit.ts';
import { root } from '../places.ts';

const readFont = (name: string): Promise<Uint8Array> =>
  readFile(`${root}workers/engine/fonts/${name}.ttf`);

/** What `createPdf` needs outside a browser. */
export async function pdfKitInNode({
  firm,
  palette,
  logo,
  messages,
}: Brand & { messages: Messages }): Promise<PdfKit> {
  return {
    JsPdf: (await import('jspdf')).jsPDF,
    t: messages,
    firm,
    palette,
    logo,
    fonts: { heading: await readFont('heading'), text: await readFont('text') },
    // Loaded on demand: it scans every font on the machine, and most names do not need it.
    createCanvas: (width, height) =>
      createRequire(import.meta.url)('@napi-rs/canvas').createCanvas(width, height),
  };
}
