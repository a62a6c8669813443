// Sets a document on its pages: the cover, the sections, and each page's head and foot.
import { fill } from '#messages/fill.ts';
import { filled, ruled } from './blocks.ts';
import { plumbLine, signature } from './brand.ts';
import type { Pdf } from './document.ts';
import {
  drawSlices,
  heightOf,
  padded,
  row,
  space,
  stack,
  type Box,
  type Optional,
  type Slice,
} from './layout.ts';
import { textWidth, page } from './theme.ts';

export interface Pages {
  /** Set on ink at the top of the first page, under the firm's name. */
  cover: Box;
  /** A page may end wherever their boxes allow. */
  sections: Optional[];
  /** At the head of each page after the first. */
  title: string;
  /** At the foot of every page, one above the other. */
  notice: string;
  reference: string;
  /** A word such as "Sample", on a tab at the top of every page. */
  flag?: string;
}

const sectionGap = 26;
const textTop = 84;
const footBottom = page.height - 26;

/** The most of a page that is given up to keep a box whole. */
const mostLeftEmpty = 140;

/** Returns where the cover ends. */
function drawCover(pdf: Pdf, cover: Box): number {
  const { doc, onInk, colours } = pdf;
  const content = stack(30, [signature(pdf, onInk.title, 18), cover]);
  const slices = padded(content, { top: 36, right: 56, bottom: 24 })(textWidth);
  const height = heightOf(slices);
  pdf.decorate(() => {
    doc.setFillColor(colours.ink).rect(0, 0, page.width, height, 'F');
    if (!pdf.logo) plumbLine(pdf, page.width - page.margin - 14, 0, height - 26, 44);
  });
  drawSlices(slices, page.margin, 0);
  return height;
}

function drawFlag(pdf: Pdf, flag: string): void {
  const { tag, text, widest, type, colours } = pdf;
  const width = widest([flag], type.flag) + 24;
  const word = padded(text(flag, type.flag, { align: 'centre' }), { top: 19 });
  const tab = tag('Artifact', filled(pdf, colours.accent, word));
  drawSlices(tab(width), (page.width - width) / 2, 0);
}

/** The runs of slices that are to share a page. A gap belongs to what follows it. */
function groupsOf(slices: Slice[], isJoined: (slice: Slice) => boolean | undefined): Slice[][] {
  const groups: Slice[][] = [[]];
  for (const slice of slices) {
    groups.at(-1)?.push(slice);
    if (!slice.isGap && !isJoined(slice)) groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

/** Returns, by page number, the name of what each page continues. */
function flow({ doc }: Pdf, slices: Slice[], start: number, bottom: number): Map<number, string> {
  const continued = new Map<number, string>();
  let y = start;
  function makeRoom(height: number): void {
    if (y + height <= bottom || y === textTop) return;
    doc.addPage();
    y = textTop;
  }
  for (const whole of groupsOf(slices, (slice) => slice.staysWithNext || slice.prefersNext)) {
    if (whole.some(({ startsPage }) => startsPage)) makeRoom(Infinity);
    if (bottom - y <= mostLeftEmpty) makeRoom(heightOf(whole));
    for (const group of groupsOf(whole, (slice) => slice.staysWithNext)) {
      makeRoom(heightOf(group));
      for (const { height, draw, isGap, continues } of group) {
        // A group that is taller than a page has to break after all.
        makeRoom(height);
        if (isGap && y === textTop) continue;
        if (continues && y === textTop) continued.set(doc.getNumberOfPages(), continues);
        draw(page.margin, y);
        y += height;
      }
    }
  }
  return continued;
}

export function drawPages(
  pdf: Pdf,
  { cover, sections, title, notice, reference, flag }: Pages,
): void {
  const { t, doc, tag, text, type, widest } = pdf;
  function beside(box: Box, words: string): Box {
    const width = Math.min(widest([words], type.small), 260);
    return row(12, [[box], [text(words, type.small, { align: 'right' }), width]], 'middle');
  }
  const head = beside(signature(pdf, type.subhead, 11.5), title);
  function foot(number: number, pages: number): Box {
    const lines = stack(3, [
      text(notice, type.small, { colour: type.body.colour }),
      beside(text(reference, type.small), fill(t.report.page, { number, pages })),
    ]);
    return ruled(pdf, lines, 6, 0);
  }

  const footTop = footBottom - heightOf(foot(99, 99)(textWidth));
  const body = stack(0, [space(sectionGap), stack(sectionGap, sections)]);
  const continued = flow(pdf, body(textWidth), drawCover(pdf, cover), footTop - 10);

  const pages = doc.getNumberOfPages();
  for (let number = 1; number <= pages; number++) {
    doc.setPage(number);
    if (number > 1) drawSlices(tag('Artifact', head)(textWidth), page.margin, 38);
    const name = continued.get(number);
    if (name) {
      const reminder = text(fill(t.report.continued, { name }), type.small, { maxHeight: 12 });
      drawSlices(tag('Artifact', reminder)(textWidth), page.margin, 62);
    }
    drawSlices(tag('Artifact', foot(number, pages))(textWidth), page.margin, footTop);
    if (flag) drawFlag(pdf, flag);
  }
}

/** Labelled values side by side, for a cover. */
export function coverFacts(pdf: Pdf, items: [label: string, value: string, url?: string][]): Box {
  const { text, onInk, widest } = pdf;
  return row(
    26,
    items.map(([label, value, url], index) => [
      stack(0, [text(label, onInk.label), text(value, onInk.body, { url, maxHeight: 30 })]),
      index < items.length - 1 ? Math.min(widest([label, value], onInk.body), 130) : undefined,
    ]),
  );
}
