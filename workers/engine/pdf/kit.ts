import type { jsPDF } from 'jspdf';
import type { EngineInputs } from '#domain/engine-inputs.ts';
import type { Messages } from '#messages/wording.ts';

export type Face = 'heading' | 'text';

export type Brand = Pick<EngineInputs, 'firm' | 'palette' | 'logo'>;

/** All that a PDF needs from outside, so that a worker and Node can both supply it. */
export interface PdfKit extends Brand {
  t: Messages;
  JsPdf: typeof jsPDF;
  /** TrueType files. */
  fonts: Record<Face, Uint8Array>;
  /** Called only for letters that the fonts lack. Safari has no canvas in a worker before 16.4. */
  createCanvas: (width: number, height: number) => OffscreenCanvas | undefined;
}
