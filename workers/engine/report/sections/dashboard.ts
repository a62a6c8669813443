import { scoreText, type DimensionView } from '#domain/assessment.ts';
import { mix } from '#domain/colour.ts';
import { riskBands, riskLevels } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import { backedAtTop, figure, levelTag, levelWidth, ruled, section } from '../../pdf/blocks.ts';
import { keptWhole, padded, row, space, stack, type Box, type Column } from '../../pdf/layout.ts';
import { table } from '../../pdf/table.ts';
import type { Section, Sheet } from '../sheet.ts';

const topScore = 10;
const cell = { height: 12, gap: 2 };

/** Ten cells. Those that only a "Not sure" fills are paler. */
function bar(sheet: Sheet, { score, bestScore, level }: DimensionView): Box {
  const { t, doc, colours, risk } = sheet;
  const alt = fill(t.report.dashboard.bar, { score });
  return figure(sheet, alt, cell.height, (x, y, width) => {
    const step = (width + cell.gap) / topScore;
    for (let index = 0; index < topScore; index++) {
      const filled = index < bestScore ? risk[level] : mix(risk[level], colours.white, 0.58);
      doc.setFillColor(index < score ? filled : colours.track);
      doc.rect(x + index * step, y, step - cell.gap, cell.height, 'F');
    }
  });
}

/** Each level, named under the cells that it covers. */
const scale = (sheet: Sheet): Box => {
  const { t } = sheet;
  return (width) => {
    const { doc, text, type, risk } = sheet;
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
};

export const dashboard: Section = (sheet) => {
  const { t, text, type, view } = sheet;
  if (!view) return;
  const { title, legend, paler } = t.report.dashboard;
  const widths = [150, undefined, 44, levelWidth(sheet)];

  const rows = view.dimensions.map((dimension) => [
    text(t.risk.dimensions[dimension.key], type.body),
    bar(sheet, dimension),
    text(scoreText(dimension), type.body, { align: 'right' }),
    levelTag(sheet, dimension.level),
  ]);
  const key = [text(legend, type.small), scale(sheet), space(0), space(0)].map(
    (box, index): Column => [box, widths[index]],
  );
  const hasRange = view.dimensions.some(({ bestScore, score }) => bestScore < score);

  return section(sheet, title, [
    keptWhole(
      stack(0, [
        table(sheet, { widths, padding: 9, align: 'middle' }, rows),
        ruled(sheet, row(10, key, 'middle'), 6),
        hasRange && text(paler, type.small),
      ]),
    ),
  ]);
};
