// Letters that the embedded fonts lack are drawn with the device's own fonts, as pictures.
import type { jsPDF } from 'jspdf';
import type { Font } from './embed-font.ts';
import { writeHidden } from './hidden-text.ts';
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
