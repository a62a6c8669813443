import { scoreText, type DimensionView, type RiskView } from '#domain/assessment.ts';
import { mix } from '#domain/colour.ts';
import { riskBands, riskLevels } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import { backedAtTop, figure, levelTag, levelWidth, list, ruled, section } from '../pdf/blocks.ts';
import { padded, row, space, stack, unbroken, type Box, type Column } from '../pdf/layout.ts';
import { table } from '../pdf/table.ts';
import { rating, type Section, type Sheet } from './sheet.ts';

const topScore = 10;
const cell = { height: 12, gap: 2 };

/** Ten cells. Those that only a "Not sure" fills are paler, and those that ticks take off are hollow. */
function bar(sheet: Sheet, { key, score, bestScore, level }: DimensionView, height: number): Box {
  const { t, doc, colours, risk, afterTicks } = sheet;
  const remains = afterTicks?.dimensions.find((each) => each.key === key)?.score ?? score;
  const alt = fill(t.report.dashboard.bar, { score });
  return figure(sheet, alt, height, (x, y, width) => {
    const step = (width + cell.gap) / topScore;
    for (let index = 0; index < topScore; index++) {
      const filled = index < bestScore ? risk[level] : mix(risk[level], colours.white, 0.58);
      const [left, length] = [x + index * step, step - cell.gap];
      doc.setFillColor(index < score ? filled : colours.track).rect(left, y, length, height, 'F');
      if (index < remains || index >= score) continue;
      doc.setFillColor(colours.white).rect(left + 0.8, y + 0.8, length - 1.6, height - 1.6, 'F');
    }
  });
}

/** Each level, named under the cells that it covers. */
const scale =
  (sheet: Sheet): Box =>
  (width) => {
    const { t, doc, text, type, risk } = sheet;
    const step = (width + cell.gap) / topScore;
    const bands = riskLevels.map((level): Column => {
      const { from, to } = riskBands[level];
      const words = [t.risk.levels[level], `${from}–${to}`].map((line) =>
        text(line, type.small, { align: 'centre', leading: 1.35 }),
      );
      const band = backedAtTop(sheet, padded(stack(0, words), { top: 4 }), (x, y, length) =>
        doc.setFillColor(risk[level]).rect(x, y, length, 1.2, 'F'),
      );
      return [band, (to - Math.max(from, 1) + 1) * step - cell.gap];
    });
    return row(cell.gap, bands)(width);
  };

/** Explains the kinds of cell that the chart has. */
function cellNotes({ t, text, type, afterTicks }: Sheet, { dimensions }: RiskView): Box {
  const { paler, hollow } = t.report.dashboard;
  return stack(0, [
    dimensions.some(({ bestScore, score }) => bestScore < score) && text(paler, type.small),
    afterTicks && text(fill(hollow, { score: afterTicks.overall.text }), type.small),
  ]);
}

/** The chart at half the page's width, for its place beside the legal result. */
export function narrowChart(sheet: Sheet, view: RiskView): Box {
  const { text, widest, type, riskText } = sheet;
  const rows = view.dimensions.map((dimension) => {
    const rated = rating(sheet, scoreText(dimension), dimension.level);
    const value = text(rated, type.note, { align: 'right', colour: riskText(dimension.level) });
    return stack(2, [
      row(6, [[text(dimension.title, type.note)], [value, widest([rated], type.note)]]),
      bar(sheet, dimension, 6),
    ]);
  });
  return stack(6, [list(sheet, 6, rows), cellNotes(sheet, view)]);
}

export const dashboard: Section = (sheet) => {
  const { t, text, type, view, legal } = sheet;
  if (!view || legal) return;
  const { title, legend } = t.report.dashboard;
  const widths = [168, undefined, 44, levelWidth(sheet)];

  const rows = view.dimensions.map((dimension) => [
    text(dimension.title, type.body),
    bar(sheet, dimension, cell.height),
    text(scoreText(dimension), type.body, { align: 'right' }),
    levelTag(sheet, dimension.level),
  ]);
  const key = [text(legend, type.small), scale(sheet), space(0), space(0)].map(
    (box, index): Column => [box, widths[index]],
  );

  return section(sheet, title, [
    unbroken(
      stack(0, [
        table(sheet, { widths, padding: 6.5, align: 'middle' }, rows),
        ruled(sheet, row(10, key, 'middle'), 6),
        cellNotes(sheet, view),
      ]),
    ),
  ]);
};
