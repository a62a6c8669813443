import type { jsPDF } from 'jspdf';
import type { Messages } from '#messages/wording.ts';
import { binaryString, internalsOf } from './internals.ts';
import type { Face } from './kit.ts';
import { page } from './theme.ts';

/** The part of jsPDF's parsed font that its types leave out. */
interface ParsedFont {
  characterToGlyph: (code: number) => number;
  widthOfGlyph: (glyph: number) => number;
}

export interface Font {
  covers: (text: string) => boolean;
  /** In ems. */
  widthOf: (text: string) => number;
  draw: (text: string, x: number, baseline: number, size: number, colour: string) => void;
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

export function embedFont(t: Messages, doc: jsPDF, face: Face, bytes: Uint8Array): Font {
  if (!isWholeTrueType(bytes)) throw new Error(t.report.errors.fontDamaged);
  doc.addFileToVFS(face, binaryString(bytes));
  doc.addFont(face, face, 'normal');

  // A font that fails to parse is only logged, and is left without its methods.
  const entry = doc.setFont(face, 'normal').getFont();
  const { metadata } = entry;
  if (!metadata.characterToGlyph) throw new Error(t.report.errors.fontDamaged);
  const font: ParsedFont = metadata;

  // Every word is measured many times as lines are broken, and jsPDF is slow to find a letter.
  const widths = new Map<number, number>();
  function letterWidth(code: number): number {
    const glyph = font.characterToGlyph(code);
    const width = glyph ? font.widthOfGlyph(glyph) : NaN;
    widths.set(code, width);
    return width;
  }

  /** Not a number when the font lacks a letter. */
  function widthOf(text: string): number {
    let width = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      width += widths.get(code) ?? letterWidth(code);
    }
    return width / 1000;
  }

  // jsPDF's own `text` takes a third of a report's time, so this writes the operators itself.
  const codes = new Map<string, string>();
  function codeOf(letter: string): string {
    // This also notes the letter, so that the file embeds it.
    const code = codes.get(letter) ?? Reflect.get(doc, 'pdfEscape16')(letter, entry);
    codes.set(letter, code);
    return code;
  }
  const draw: Font['draw'] = (text, x, baseline, size, colour) => {
    const place = `${x.toFixed(2)} ${(page.height - baseline).toFixed(2)}`;
    const glyphs = Array.from(text, codeOf).join('');
    doc.setFillColor(colour);
    internalsOf(doc).write(`BT /${entry.id} ${size.toFixed(2)} Tf ${place} Td <${glyphs}> Tj ET`);
  };

  return { covers: (text) => !Number.isNaN(widthOf(text)), widthOf, draw };
}
