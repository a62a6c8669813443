// A picture of letters cannot be read aloud, searched or copied. So it lies over real text, in a
// font whose one blank glyph stands for all of its letters.
import type { jsPDF } from 'jspdf';
import { putObject, utf16Hex } from './internals.ts';

interface FontToPut {
  font: { fontName: string; objectNumber: number; isAlreadyPutted: boolean };
}

function putFont(doc: jsPDF, text: string, ems: number): string {
  const width = Math.round(ems * 1000);
  const glyph = putObject(doc, { data: `${width} 0 d0` });
  const meaning = putObject(doc, {
    data: `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CMapName /Hidden def /CMapType 2 def
1 begincodespacerange <00> <ff> endcodespacerange
1 beginbfchar <61> <${utf16Hex(text)}> endbfchar
endcmap CMapName currentdict /CMap defineresource pop end end`,
  });
  return putObject(
    doc,
    `/Type/Font/Subtype/Type3/FontBBox[0 -200 ${width} 800]/FontMatrix[.001 0 0 .001 0 0]
/FirstChar 97/LastChar 97/Widths[${width}]/Encoding<</Differences[97/a]>>
/CharProcs<</a ${glyph}>>/ToUnicode ${meaning}`,
  );
}

/** Writes at the current font size. */
export function writeHidden(doc: jsPDF, text: string, ems: number, x: number, y: number): void {
  const name = `hidden${utf16Hex(text)}`;
  if (!doc.getFontList()[name]) {
    // jsPDF lists only fonts that it knows, so one of ours stands in until the file is written.
    doc.addFont('heading', name, 'normal', undefined, 'StandardEncoding');
    doc.internal.events.subscribe('putFont', ({ font }: FontToPut) => {
      if (font.fontName !== name) return;
      font.objectNumber = parseInt(putFont(doc, text, ems));
      font.isAlreadyPutted = true;
    });
  }
  doc.setFont(name, 'normal').text('a', x, y);
}
