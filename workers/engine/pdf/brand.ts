// The firm's mark and its motif. A firm with a logo of its own gets no plumb bob anywhere.
import { logo as plumb } from '#domain/logo.ts';
import { fill } from '#messages/fill.ts';
import { backed, backedAtTop, panel } from './blocks.ts';
import type { Pdf } from './document.ts';
import { heightOf, keptWhole, leadingOn, padded, row, space, stack, type Box } from './layout.ts';
import type { TextStyle } from './typesetter.ts';

/** Fills an SVG path of straight lines, scaled, with its origin at x and y. */
function fillPath({ doc }: Pdf, path: string, x: number, y: number, scale: number): void {
  let [across, down] = [0, 0];
  for (const [, command = '', list = ''] of path.matchAll(/([MLHVZ])([^MLHVZ]*)/gi)) {
    const kind = command.toUpperCase();
    const numbers = (list.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    const next = (from: number): number => (numbers.shift() ?? 0) + (command === kind ? 0 : from);
    for (let isFirst = true; numbers.length; isFirst = false) {
      if (kind !== 'V') across = next(across);
      if (kind !== 'H') down = next(down);
      doc[kind === 'M' && isFirst ? 'moveTo' : 'lineTo'](x + across * scale, y + down * scale);
    }
  }
  doc.fill();
}

/** The mark and the firm's name. The mark is decoration, since the name says the same. */
export function signature(pdf: Pdf, style: TextStyle, size: number): Box {
  const { doc, logo, colours } = pdf;
  const shape = logo ?? plumb;
  const scale = Math.min((size * 1.42) / shape.height, (size * 8) / shape.width);
  const [width, height] = [shape.width * scale, shape.height * scale];

  const mark = backed(pdf, space(height), (x, y) => {
    if (logo) {
      // The logo comes on ink, so on a white page it gets a margin of ink too.
      doc.setFillColor(colours.ink).roundedRect(x - 2, y - 2, width + 4, height + 4, 2, 2, 'F');
      doc.addImage({
        imageData: logo.png,
        x,
        y,
        width,
        height,
        alias: 'logo',
        compression: 'FAST',
      });
      return;
    }
    doc.setFillColor(style.colour);
    fillPath(pdf, plumb.line, x, y, scale);
    doc.setFillColor(colours.accent);
    fillPath(pdf, plumb.bob, x, y, scale);
  });
  const name = pdf.text(pdf.firm.name, style, { size, maxHeight: size * 1.56 });
  return row(size * (logo ? 0.7 : 0.5), [[mark, width], [name]], 'middle');
}

/** A fine vertical rule. With a `bob`, it ends in one of that height, whose tip is at `bottom`. */
export function plumbLine(pdf: Pdf, x: number, top: number, bottom: number, bob: number = 0): void {
  const { doc, colours } = pdf;
  doc.setDrawColor(colours.accent).setFillColor(colours.accent).setLineWidth(0.6);
  doc.line(x, top, x, bottom - bob / 2);
  if (!bob) return;
  if (pdf.logo) {
    doc.rect(x - bob / 4, bottom - bob / 2, bob / 2, 0.8, 'F');
    return;
  }
  // The bob takes up a little over half of the logo.
  const scale = bob / (plumb.height * 0.56);
  fillPath(pdf, plumb.bob, x - (plumb.width / 2) * scale, bottom - plumb.height * scale, scale);
}

/** The radius of the circle around a step's number. */
const bead = 9;
const indent = 32;

interface Knot {
  radius: number;
  isFilled?: boolean;
}

/** Runs the line down the left of a box, with a knot beside its first line. */
function hanging(pdf: Pdf, box: Box, { radius, isFilled }: Knot): Box {
  const { doc, colours } = pdf;
  return backed(pdf, box, (x, y, _, height, isFirst) => {
    plumbLine(pdf, x + bead, y, y + height);
    if (!isFirst) return;
    doc.setFillColor(isFilled ? colours.accent : colours.white);
    doc.circle(x + bead, y + bead, radius, 'FD');
  });
}

const besideBob = (pdf: Pdf, box: Box): Box =>
  backedAtTop(pdf, padded(box, { top: 2, left: indent }), (x, y) =>
    plumbLine(pdf, x + bead, y, y + 20, 18),
  );

/** A numbered list that hangs from one plumb line, with the conclusion beside its bob. */
export function hangingSteps(pdf: Pdf, steps: Box[], conclusion: string): Box {
  const { tag, text, type } = pdf;
  const items = steps.map((step, index) => {
    const digits = text(`${index + 1}`, type.body, { align: 'centre', role: 'Lbl' });
    const number = padded(digits, { top: bead - heightOf(digits(2 * bead)) / 2 });
    const body = padded(tag('LBody', step), { top: 1, bottom: 13 });
    const line = row(indent - 2 * bead, [[number, 2 * bead], [body]]);
    return keptWhole(hanging(pdf, tag('LI', line), { radius: bead }));
  });
  return stack(0, [
    leadingOn(tag('L', stack(0, items), { attributes: '/O/List/ListNumbering/Decimal' })),
    besideBob(pdf, text(conclusion, type.subhead)),
  ]);
}

/** Dates that hang from one plumb line. A knot is filled once its day has come. */
export function hangingDates(pdf: Pdf, days: { box: Box; isPast: boolean }[], end: Box): Box {
  const items = days.map(({ box, isPast }) =>
    hanging(pdf, padded(box, { bottom: 16, left: indent }), { radius: 4.5, isFilled: isPast }),
  );
  return stack(0, [leadingOn(stack(0, items)), besideBob(pdf, end)]);
}

/** The invitation that ends a document. */
export function nextStep(pdf: Pdf): Box {
  const { t, text, onInk, colours, firm } = pdf;
  const invitation = stack(6, [
    text(firm.tagline, onInk.title, { size: 18, maxHeight: 50 }),
    text(t.report.invitation, onInk.body),
    text(fill(t.report.book, { address: firm.bookingUrl }), onInk.accent, { url: firm.bookingUrl }),
  ]);
  return panel(pdf, colours.ink, invitation, 18);
}
