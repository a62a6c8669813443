// Letters that the embedded fonts lack are drawn with the device's own fonts, as pictures.
import type { jsPDF } from 'jspdf';
import type { Font } from './embed-font.ts';
import { putObject, utf16Hex } from './internals.ts';
import type { PdfKit } from './kit.ts';
import type { Tags } from './tags.ts';

interface Lettering extends Pick<Font, 'widthOf'> {
  draw: (...line: [...Parameters<Font['draw']>, isRightToLeft?: boolean]) => void;
  /** Encoding a picture is asynchronous, so all are placed once the pages are laid out. */
  finish: () => Promise<void>;
}

const pixelsPerPoint = 4;

/** In ems: the room around the baseline for tall scripts and for strokes that overhang. */
const room = { above: 1.3, below: 0.6, side: 0.25 };

interface FontToPut {
  font: { fontName: string; objectNumber: number; isAlreadyPutted: boolean };
}

/**
 * A picture of letters cannot be read aloud, searched or copied. So it lies over real text, in a
 * font whose one blank glyph stands for all of its letters.
 */
function putHiddenFont(doc: jsPDF, text: string, ems: number): string {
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
function writeHidden(doc: jsPDF, text: string, ems: number, x: number, y: number): void {
  const name = `hidden${utf16Hex(text)}`;
  if (!doc.getFontList()[name]) {
    // jsPDF lists only fonts that it knows, so one of ours stands in until the file is written.
    doc.addFont('heading', name, 'normal', undefined, 'StandardEncoding');
    doc.internal.events.subscribe('putFont', ({ font }: FontToPut) => {
      if (font.fontName !== name) return;
      font.objectNumber = parseInt(putHiddenFont(doc, text, ems));
      font.isAlreadyPutted = true;
    });
  }
  doc.setFont(name, 'normal').text('a', x, y);
}

export function createLettering(
  doc: jsPDF,
  { t, createCanvas }: PdfKit,
  { decorate }: Tags,
): Lettering {
  const placements: (() => Promise<void>)[] = [];
  let ruler: OffscreenCanvasRenderingContext2D | undefined;

  function createPen(width: number, height: number, em: number): OffscreenCanvasRenderingContext2D {
    const pen = createCanvas(Math.ceil(width), Math.ceil(height))?.getContext('2d');
    if (!pen) throw new Error(t.report.errors.cannotDraw);
    pen.font = `${em}px sans-serif`;
    return pen;
  }

  function widthOf(text: string): number {
    ruler ??= createPen(1, 1, 100);
    return ruler.measureText(text).width / 100;
  }

  const draw: Lettering['draw'] = (text, x, baseline, size, colour, isRightToLeft) => {
    const { pageNumber } = doc.getCurrentPageInfo();
    const em = size * pixelsPerPoint;
    const pen = createPen((widthOf(text) + 2 * room.side) * em, (room.above + room.below) * em, em);
    pen.fillStyle = colour;
    // The canvas orders the words, once a mark has given it the paragraph's direction.
    const directed = `${isRightToLeft ? '\u202b' : '\u202a'}${text.trimEnd()}\u202c`;
    pen.fillText(directed, room.side * em, room.above * em);
    writeHidden(doc.setFontSize(size), text, widthOf(text), x, baseline);

    placements.push(async () => {
      const picture = await pen.canvas.convertToBlob();
      const imageData = new Uint8Array(await picture.arrayBuffer());
      doc.setPage(pageNumber);
      decorate(() =>
        doc.addImage({
          imageData,
          x: x - room.side * size,
          y: baseline - room.above * size,
          width: pen.canvas.width / pixelsPerPoint,
          height: pen.canvas.height / pixelsPerPoint,
          // jsPDF tells pictures apart by a hash of their first half, unless they are named.
          alias: `${size} ${colour} ${directed}`,
          compression: 'FAST',
        }),
      );
    });
  };

  async function finish(): Promise<void> {
    for (const place of placements) await place();
  }

  return { widthOf, draw, finish };
}
