import { scoreText, type DimensionView } from '#domain/assessment.ts';
import { mix } from '#ui/colour.ts';
import { riskBands, riskLevels } from '#domain/risk.ts';
import { t } from '#messages/wording.ts';
import { backed, row, space, stack, type Box } from '../layout.ts';
import { levelTag, ruled, titled } from '../parts.ts';
import type { Section, Sheet } from '../sheet.ts';

const topScore = 10;
const cell = { height: 12, gap: 2 };
const columns = { title: 150, score: 44, level: 54, gap: 10 };

/** Ten cells. Those that only a "Not sure" fills are paler. */
const bar = ({ doc, colours, risk }: Sheet, { score, bestScore, level }: DimensionView): Box =>
  backed(space(cell.height), (x, y, width) => {
    const step = (width + cell.gap) / topScore;
    for (let index = 0; index < topScore; index++) {
      const filled = index < bestScore ? risk[level] : mix(risk[level], colours.white, 0.58);
      doc.setFillColor(index < score ? filled : colours.track);
      doc.rect(x + index * step, y, step - cell.gap, cell.height, 'F');
    }
  });

const chartRow = (title: Box, middle: Box, score: Box, level: Box): Box =>
  row(
    columns.gap,
    [[title, columns.title], [middle], [score, columns.score], [level, columns.level]],
    'middle',
  );

/** Each level, named under the cells that it covers. */
const scale =
  ({ doc, text, type, risk }: Sheet): Box =>
  (width) => {
    const step = (width + cell.gap) / topScore;
    const bands = riskLevels.map((level): [Box, number] => {
      const { from, to } = riskBands[level];
      const words = [t.risk.levels[level], `${from}–${to}`].map((line) =>
        text(line, type.small, { align: 'centre', leading: 1.35 }),
      );
      const band = backed(stack(0, [space(4), ...words]), (x, y, length) => {
        doc.setFillColor(risk[level]).rect(x, y, length, 1.2, 'F');
      });
      return [band, (to - Math.max(from, 1) + 1) * step - cell.gap];
    });
    return row(cell.gap, bands)(width);
  };

export const dashboard: Section = (sheet) => {
  const { text, type, view } = sheet;
  if (!view) return [];

  const rows = view.dimensions.map((dimension) =>
    chartRow(
      text(t.risk.dimensions[dimension.key], type.body),
      bar(sheet, dimension),
      text(scoreText(dimension), type.body, { align: 'right' }),
      levelTag(sheet, dimension.level),
    ),
  );
  const legend = text(t.report.dashboard.legend, type.small);
  const hasRange = view.dimensions.some(({ bestScore, score }) => bestScore < score);

  return titled(sheet, t.report.dashboard.title, [
    stack(0, [
      ...rows.map((box) => ruled(sheet, box, 9)),
      ruled(sheet, chartRow(legend, scale(sheet), space(0), space(0)), 6),
      hasRange && text(t.report.dashboard.paler, type.small),
    ]),
  ]);
};
