import type { jsPDF } from 'jspdf';
import type { Firm, Palette } from '#domain/content.ts';

export type Face = 'heading' | 'text';

export interface Brand {
  firm: Firm;
  palette: Palette;
  /** The firm's own, in place of the plumb line. `png` is a data URL, opaque on the ink colour. */
  logo?: { png: string; width: number; height: number };
}

/** All that a PDF needs from outside, so that a worker and Node can both supply it. */
export interface PdfKit extends Brand {
  JsPdf: typeof jsPDF;
  /** TrueType files. */
  fonts: Record<Face, Uint8Array>;
  /** Called only for letters that the fonts lack. Safari has no canvas in a worker before 16.4. */
  createCanvas: (width: number, height: number) => OffscreenCanvas | undefined;
}
