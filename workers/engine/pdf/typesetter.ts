import type { jsPDF } from 'jspdf';
import { embedFont } from './embed-font.ts';
import type { Face, PdfKit } from './kit.ts';
import type { Box, Slice } from './layout.ts';
import { createLettering } from './lettering.ts';
import type { Role, Tags } from './tags.ts';
import { page } from './theme.ts';
import { graphemesOf, hasRightToLeft, isRightToLeft, partsOf, tidy, wrap } from './wrap.ts';

export interface TextStyle {
  face: Face;
  size: number;
  /** A line's height, as a multiple of the size. */
  leading: number;
  colour: string;
  /** Set by `text`, from the paragraph's first letter. */
  isRightToLeft?: boolean;
}

interface TextOptions extends Partial<TextStyle> {
  align?: 'left' | 'centre' | 'right';
  /** A paragraph, unless this says otherwise. Headings become bookmarks. */
  role?: Role;
  id?: string;
  /** The address that the text links to, or `#` and another text's `id`. */
  url?: string;
  /** The type shrinks until the text is no taller than this. */
  maxHeight?: number;
}

export interface Typesetter {
  text: (content: string, style: TextStyle, options?: TextOptions) => Box;
  /** The room that the longest of these needs on one line, to size a column in any language. */
  widest: (contents: string[], style: TextStyle) => number;
  finish: () => Promise<void>;
}

interface Run {
  text: string;
  /** The font lacks its letters, so lettering.ts draws it as a picture. */
  isDrawn: boolean;
}

interface FittedText {
  lines: string[];
  style: TextStyle;
}

const alignments = { left: 0, centre: 0.5, right: 1 };

/** In ems: how far the baseline lies below the middle of its line. */
const baselineDrop = 0.34;

/** Type shrinks to this share of its size rather than break inside a long word. */
const tightestFit = 0.75;

/** The heading face has only the wider of the two no-break spaces, and only the plain hyphen. */
const printable = (content: string, { face }: TextStyle): string =>
  face === 'heading'
    ? tidy(content).replaceAll('\u202f', '\u00a0').replaceAll('\u2011', '-')
    : tidy(content);

export function createTypesetter(doc: jsPDF, kit: PdfKit, tags: Tags): Typesetter {
  const { t } = kit;
  const fonts = {
    heading: embedFont(t, doc, 'heading', kit.fonts.heading),
    text: embedFont(t, doc, 'text', kit.fonts.text),
  };
  // jsPDF embeds only the fonts that its `text` has been called with.
  for (const face of Object.keys(fonts)) {
    tags.decorate(() => doc.setFont(face, 'normal').text(' ', page.margin, page.margin));
  }
  const lettering = createLettering(doc, kit, tags);

  /** A line with any right-to-left letter is drawn whole, since only the canvas can order it. */
  function runsOf(line: string, face: Face): Run[] {
    if (fonts[face].covers(line)) return [{ text: line, isDrawn: false }];
    if (hasRightToLeft(line)) return [{ text: line, isDrawn: true }];
    const runs: Run[] = [];
    for (const letter of graphemesOf(line)) {
      const isDrawn = !fonts[face].covers(letter);
      const last = runs.at(-1);
      if (last?.isDrawn === isDrawn) last.text += letter;
      else runs.push({ text: letter, isDrawn });
    }
    return runs;
  }

  const runWidth = ({ text, isDrawn }: Run, { face, size }: TextStyle): number =>
    (isDrawn ? lettering : fonts[face]).widthOf(text) * size;

  const lineWidth = (line: string, style: TextStyle): number =>
    runsOf(line, style.face).reduce((sum, run) => sum + runWidth(run, style), 0);

  function drawLine(line: string, left: number, baseline: number, style: TextStyle): void {
    let x = left;
    for (const run of runsOf(line, style.face)) {
      const pen = run.isDrawn ? lettering : fonts[style.face];
      pen.draw(run.text, x, baseline, style.size, style.colour, style.isRightToLeft);
      x += runWidth(run, style);
    }
  }

  function fit(content: string, wanted: TextStyle, width: number, maxHeight: number): FittedText {
    if (lineWidth(content, wanted) <= width && wanted.size * wanted.leading <= maxHeight) {
      return { lines: [content], style: wanted };
    }
    const parts = content.split(' ').flatMap(partsOf);
    const room = width / Math.max(...parts.map((part) => lineWidth(part, wanted)));
    let size = wanted.size * (room < 1 && room > tightestFit ? room - 0.001 : 1);
    for (;;) {
      const style = { ...wanted, size };
      const lines = wrap(content, (line) => lineWidth(line, style) <= width);
      const height = lines.length * size * style.leading;
      if (height <= maxHeight) return { lines, style };
      size *= Math.min(0.94, Math.max(0.7, Math.sqrt(maxHeight / height)));
    }
  }

  function text(content: string, base: TextStyle, options: TextOptions = {}): Box {
    const { align = 'left', role = 'P', id, url, maxHeight = Infinity, ...overrides } = options;
    const wanted = { ...base, ...overrides, isRightToLeft: isRightToLeft(content) };
    const label = printable(content, wanted);
    // The heading face has only Western letters. The text face stands in, with more leading.
    if (!fonts[wanted.face].covers(label)) {
      wanted.face = 'text';
      wanted.leading = Math.max(wanted.leading, 1.4);
    }

    const box: Box = (width) => {
      const { lines, style } = fit(label, wanted, width, maxHeight);
      const height = style.size * style.leading;
      return lines.map((line, index): Slice => ({
        height,
        // No line stands alone at the foot or the head of a page.
        staysWithNext: lines.length > 1 && (index === 0 || index === lines.length - 2),
        draw(x, y) {
          const length = lineWidth(line.trimEnd(), style);
          const left = x + (width - length) * alignments[align];
          tags.mark(() => drawLine(line, left, y + height / 2 + style.size * baselineDrop, style));
          if (url) tags.link({ url, label, area: [left, y, length, height] });
        },
      }));
    };
    return label
      ? tags.tag(role, url ? tags.tag('Link', box) : box, { title: label, id })
      : () => [];
  }

  const widest: Typesetter['widest'] = (contents, style) =>
    Math.ceil(
      Math.max(0, ...contents.map((content) => lineWidth(printable(content, style), style))),
    );

  return { text, widest, finish: lettering.finish };
}
