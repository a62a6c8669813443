// What surrounds the sections: the cover at the top of the first page, and each page's head and foot.
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { padded, row, space, stack, type Box } from './layout.ts';
import { mark, plumbLine, ruled } from './parts.ts';
import type { Sheet } from './sheet.ts';
import { measure, page } from './theme.ts';

export const noticeOf = ({ assessment }: Sheet): string => t.results.notices[assessment.source];

/** Returns where the cover ends. */
export function drawCover(sheet: Sheet): number {
  const { doc, text, onInk, colours, firm } = sheet;
  const fact = (label: string, value: string, url?: string): Box =>
    stack(0, [text(label, onInk.label), text(value, onInk.body, { url, maxHeight: 30 })]);
  const firmName = text(firm.name, onInk.title, { size: 18, maxHeight: 28 });

  const cover = stack(0, [
    space(40),
    row(9, [[mark(sheet, 26, onInk.title.colour), 13], [firmName]], 'middle'),
    space(44),
    text(t.report.title, onInk.accent),
    space(4),
    text(sheet.companyName, onInk.title, { maxHeight: 92 }),
    space(18),
    row(16, [
      [fact(t.report.cover.id, sheet.reportId), 92],
      [fact(t.report.cover.generated, sheet.date), 106],
      [fact(t.report.cover.contact, firm.email, `mailto:${firm.email}`)],
    ]),
    space(26),
  ]);
  const { height, draw } = padded(cover, { right: 56 })(measure);

  doc.setFillColor(colours.ink).rect(0, 0, page.width, height, 'F');
  plumbLine(sheet, page.width - page.margin - 14, 0, height - 28, 44);
  draw(page.margin, 0);
  return height;
}

export function drawHeadsAndFeet(sheet: Sheet): void {
  const { doc, text, type, firm } = sheet;
  const pages = doc.getNumberOfPages();
  const head = row(
    6,
    [
      [mark(sheet, 16, type.body.colour), 8],
      [text(firm.name, type.subhead, { size: 11.5, maxHeight: 18 })],
      [text(t.report.title, type.small, { align: 'right' }), 130],
    ],
    'middle',
  );

  for (let number = 1; number <= pages; number++) {
    const foot = stack(3, [
      text(noticeOf(sheet), type.small, { colour: type.body.colour }),
      row(12, [
        [text(fill(t.report.confidential, { id: sheet.reportId }), type.small)],
        [text(fill(t.report.page, { number, pages }), type.small, { align: 'right' }), 80],
      ]),
    ]);
    doc.setPage(number);
    if (number > 1) head(measure).draw(page.margin, 38);
    ruled(sheet, foot, 6)(measure).draw(page.margin, page.bottom + 10);
  }
}
