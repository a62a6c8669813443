// The pieces that several sections are made of.
import { logo } from '#ui/logo.ts';
import type { RiskLevel } from '#domain/risk.ts';
import type { Reference } from '#domain/self-assessment/result.ts';
import { t } from '#messages/wording.ts';
import { backed, padded, row, space, stack, type Box } from './layout.ts';
import type { Sheet } from './sheet.ts';

/** Fills an SVG path of straight lines, scaled, with its origin at x and y. */
function fillPath({ doc }: Sheet, path: string, x: number, y: number, scale: number): void {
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

export const mark = (sheet: Sheet, height: number, colour: string): Box =>
  backed(space(height), (x, y) => {
    sheet.doc.setFillColor(colour);
    fillPath(sheet, logo.line, x, y, height / logo.height);
    sheet.doc.setFillColor(sheet.colours.accent);
    fillPath(sheet, logo.bob, x, y, height / logo.height);
  });

/** A fine vertical rule. With a `bob`, it ends in one of that height, whose tip is at `bottom`. */
export function plumbLine(sheet: Sheet, x: number, top: number, bottom: number, bob = 0): void {
  const { doc, colours } = sheet;
  doc.setDrawColor(colours.accent).setFillColor(colours.accent).setLineWidth(0.6);
  doc.line(x, top, x, bottom - bob / 2);
  if (!bob) return;
  // The bob takes up a little over half of the logo.
  const scale = bob / (logo.height * 0.56);
  fillPath(sheet, logo.bob, x - (logo.width / 2) * scale, bottom - logo.height * scale, scale);
}

/** Puts a section's title above its first box, so that the two share a page. */
export const titled = (sheet: Sheet, title: string, [first, ...rest]: Box[]): Box[] => [
  stack(10, [sheet.text(title, sheet.type.section), first]),
  ...rest,
];

export const ruled = ({ doc, colours }: Sheet, box: Box, top: number, bottom: number = top): Box =>
  backed(padded(box, { top, bottom }), (x, y, width) => {
    doc
      .setDrawColor(colours.rule)
      .setLineWidth(0.5)
      .line(x, y, x + width, y);
  });

export const panel = ({ doc }: Sheet, colour: string, box: Box, padding: number = 14): Box =>
  backed(
    padded(box, { top: padding, right: padding + 2, bottom: padding, left: padding + 2 }),
    (x, y, width, height) => doc.setFillColor(colour).rect(x, y, width, height, 'F'),
  );

/** A risk colour never appears without its word. */
export function levelTag(sheet: Sheet, level: RiskLevel, score: string = ''): Box {
  const { doc, text, type, risk, riskText } = sheet;
  const label = text(`${score} ${t.risk.levels[level]}`, type.body, { colour: riskText(level) });
  return backed(padded(label, { left: 11 }), (x, y) => {
    doc.setFillColor(risk[level]).circle(x + 3, y + 7.2, 3, 'F');
  });
}

export function bullet({ doc, text, type, colours }: Sheet, content: string): Box {
  return backed(padded(text(content, type.body), { left: 12 }), (x, y) => {
    doc.setFillColor(colours.accent).rect(x, y + 7, 6, 0.8, 'F');
  });
}

export const labelled = ({ text, type }: Sheet, label: string, box: Box, width: number): Box =>
  row(12, [[padded(text(label, type.label), { top: 0.5 }), width], [box]]);

export const links = ({ text, type }: Sheet, items: Reference[], gap: number = 1): Box =>
  stack(
    gap,
    items.map(({ label, url }) => text(label, type.link, { url })),
  );
