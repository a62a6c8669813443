// What documents are made of. Each block tags itself; a paragraph is `pdf.text`.
import type { RiskLevel } from '#domain/risk.ts';
import type { Pdf } from './document.ts';
import {
  keptWhole,
  keptWithNext,
  named,
  padded,
  row,
  stack,
  type Box,
  type Column,
  type Optional,
} from './layout.ts';
import { rectangle } from './write-tags.ts';

type Paint = (x: number, y: number, width: number, height: number, isFirst: boolean) => void;

/** Paints decoration behind each slice of a box. */
export const backed =
  ({ decorate }: Pdf, box: Box, paint: Paint): Box =>
  (width) =>
    box(width).map((slice, index) => ({
      ...slice,
      draw(x, y) {
        decorate(() => paint(x, y, width, slice.height, index === 0));
        slice.draw(x, y);
      },
    }));

/** Paints decoration once, behind a box's first slice. */
export const backedAtTop = (
  pdf: Pdf,
  box: Box,
  paint: (x: number, y: number, width: number) => void,
): Box =>
  backed(pdf, box, (x, y, width, _, isFirst) => {
    if (isFirst) paint(x, y, width);
  });

/** A drawing that means something, with the words that a screen reader gives for it. */
export const figure =
  ({ tag, mark }: Pdf, alt: string, height: number, paint: Paint): Box =>
  (width) => [
    {
      height,
      draw(x, y) {
        const drawing: Box = () => [
          { height, draw: () => mark(() => paint(x, y, width, height, true)) },
        ];
        // The tag states the figure's place, which is known only now.
        const attributes = `/O/Layout/Placement/Block/BBox${rectangle([x, y, width, height])}`;
        tag('Figure', drawing, { alt, attributes })(width)[0]?.draw(x, y);
      },
    },
  ];

/** A part of the document under its own heading and bookmark. */
export function section(pdf: Pdf, title: string, boxes: Optional[]): Box {
  const heading = keptWithNext(pdf.text(title, pdf.type.section, { role: 'H2' }));
  return pdf.tag('Sect', named(title, stack(10, [heading, ...boxes])));
}

export const subhead = ({ text, type }: Pdf, title: string, id?: string): Box =>
  keptWithNext(text(title, type.subhead, { role: 'H3', id }));

export const ruled = (pdf: Pdf, box: Box, top: number, bottom: number = top): Box =>
  backedAtTop(pdf, padded(box, { top, bottom }), (x, y, width) =>
    pdf.doc
      .setDrawColor(pdf.colours.rule)
      .setLineWidth(0.5)
      .line(x, y, x + width, y),
  );

/** Slices overlap a little, or a viewer shows hairlines between them. */
export const filled = (pdf: Pdf, colour: string, box: Box): Box =>
  backed(pdf, box, (x, y, width, height) =>
    pdf.doc.setFillColor(colour).rect(x, y, width, height + 1.5, 'F'),
  );

export function panel(pdf: Pdf, colour: string, box: Box, padding: number = 14): Box {
  const sides = padding + 2;
  const inset = padded(box, { top: padding, right: sides, bottom: padding - 1.5, left: sides });
  return keptWhole(filled(pdf, colour, inset));
}

export interface KeyFigure {
  label: string;
  value: string;
  note: Box;
  width?: number;
}

/** The few numbers that a reader should take away, side by side. */
export function keyFigures(pdf: Pdf, figures: KeyFigure[]): Box {
  const { text, type, colours } = pdf;
  const columns = figures.map(({ label, value, note, width }): Column => [
    stack(2, [text(label, type.label), text(value, type.figure, { maxHeight: 32 }), note]),
    width,
  ]);
  return panel(pdf, colours.paper, row(16, columns), 12);
}

export function list({ tag }: Pdf, gap: number, items: Box[]): Box {
  const tagged = items.map((item) => tag('LI', tag('LBody', item)));
  return tag('L', stack(gap, tagged));
}

export function bullets(pdf: Pdf, items: readonly string[], gap: number = 2): Box {
  const dashed = (item: string): Box =>
    backedAtTop(pdf, padded(pdf.text(item, pdf.type.body), { left: 12 }), (x, y) =>
      pdf.doc.setFillColor(pdf.colours.accent).rect(x, y + 7, 6, 0.8, 'F'),
    );
  return list(pdf, gap, items.map(dashed));
}

export function links(pdf: Pdf, items: { label: string; url: string }[], gap: number = 1): Box {
  const labels = items.map(({ label, url }) => pdf.text(label, pdf.type.link, { url }));
  // Links are set tighter than other text, so this puts the first on its neighbours’ baseline.
  return padded(list(pdf, gap, labels), { top: 1.5 });
}

const dotRoom = 11;

/** A risk colour never appears without its word. */
export function levelTag(pdf: Pdf, level: RiskLevel, score: string = ''): Box {
  const { t, doc, text, type, risk, riskText } = pdf;
  const label = text(`${score} ${t.risk.levels[level]}`, type.body, { colour: riskText(level) });
  return backedAtTop(pdf, padded(label, { left: dotRoom }), (x, y) =>
    doc.setFillColor(risk[level]).circle(x + 3, y + 7.2, 3, 'F'),
  );
}

/** The room for any level's tag. */
export const levelWidth = ({ t, widest, type }: Pdf): number =>
  dotRoom + widest(Object.values(t.risk.levels), type.body);
