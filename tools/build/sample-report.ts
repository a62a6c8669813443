// The report that anyone may download, written by the same code as a visitor's own.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { jsPDF } from 'jspdf';
import { exampleAssessment } from '#workers/engine/mock-data.ts';
import type { ReportKit, Stamp } from '#workers/engine/report/kit.ts';
import { writeReport } from '#workers/engine/report/write.ts';

type Brand = Pick<ReportKit, 'firm' | 'palette'>;

/** Fixed, so that the file changes only when what it says does. */
const stamp: Stamp = {
  serial: '00000001',
  date: '01.10.2025',
  created: "D:20251001120000+00'00'",
};

const readFont = (name: string): Promise<Uint8Array> =>
  readFile(new URL(`../../workers/engine/fonts/${name}.ttf`, import.meta.url));

export async function reportKitInNode({ firm, palette }: Brand): Promise<ReportKit> {
  return {
    Pdf: jsPDF,
    firm,
    palette,
    fonts: { heading: await readFont('heading'), text: await readFont('text') },
    // Loaded on demand: it scans every font on the machine, and most names do not need it.
    createCanvas: (width, height) =>
      createRequire(import.meta.url)('@napi-rs/canvas').createCanvas(width, height),
  };
}

export async function buildSampleReport(brand: Brand, siteUrl: string): Promise<Uint8Array> {
  const request = { assessment: exampleAssessment(), companyName: 'Example Company', siteUrl };
  const { bytes } = await writeReport(await reportKitInNode(brand), request, stamp);
  return new Uint8Array(bytes);
}
