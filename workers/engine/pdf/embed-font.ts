import type { jsPDF } from 'jspdf';
import { t } from '#messages/wording.ts';
import { binaryString } from './internals.ts';
import type { Face } from './kit.ts';

/** The part of jsPDF's parsed font that its types leave out. */
interface ParsedFont {
  characterToGlyph: (code: number) => number;
  widthOfGlyph: (glyph: number) => number;
}

export interface Font {
  covers: (text: string) => boolean;
  /** In ems. */
  widthOf: (text: string) => number;
}

/** jsPDF takes a cut-off file without complaint, and then prints blanks. */
function isWholeTrueType(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 12 || view.getUint32(0) !== 0x10000) return false;
  const tables = Array.from({ length: view.getUint16(4) }, (_, index) => 12 + index * 16);
  return tables.every(
    (entry) =>
      entry + 16 <= bytes.length &&
      view.getUint32(entry + 8) + view.getUint32(entry + 12) <= bytes.length,
  );
}

export function embedFont(doc: jsPDF, face: Face, bytes: Uint8Array): Font {
  if (!isWholeTrueType(bytes)) throw new Error(t.report.errors.fontDamaged);
  doc.addFileToVFS(face, binaryString(bytes));
  doc.addFont(face, face, 'normal');

  // A font that fails to parse is only logged, and is left without its methods.
  const { metadata } = doc.setFont(face, 'normal').getFont();
  if (!metadata.characterToGlyph) throw new Error(t.report.errors.fontDamaged);
  const font: ParsedFont = metadata;

  /** Not a number when the font lacks a letter. */
  function widthOf(text: string): number {
    let width = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const glyph = font.characterToGlyph(code);
      width += glyph ? font.widthOfGlyph(glyph) : NaN;
    }
    return width / 1000;
  }
  return { covers: (text) => !Number.isNaN(widthOf(text)), widthOf };
}
