import type { RiskView } from '#domain/assessment.ts';
import type { RiskLevel } from '#domain/risk.ts';
import { fill, plural } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { keyFigures, levelTag, panel, section, type KeyFigure } from '../../pdf/blocks.ts';
import { stack, type Box } from '../../pdf/layout.ts';
import type { Section, Sheet } from '../sheet.ts';

function highestInWords(t: Messages, { worst, dimensions }: RiskView): string {
  const tied = dimensions.filter(({ score }) => score === worst.score);
  const { allEqual, highest } = t.report.summary;
  return fill(tied.length === dimensions.length ? allEqual : plural(t, highest, tied.length), {
    dimensions: new Intl.ListFormat(t.language.locale).format(
      tied.map(({ key }) => t.risk.dimensions[key]),
    ),
    score: worst.score,
    level: t.risk.levels[worst.level],
  });
}

function inWords(view: RiskView, { t, selfAssessed }: Sheet): string {
  const { worst, overall, totalRisks: count } = view;
  const words = t.report.summary;
  return [
    fill(plural(t, selfAssessed ? words.foundFromMedium : words.found, count), { count }),
    highestInWords(t, view),
    fill(words.overall, { score: overall.text, level: t.risk.levels[overall.level] }),
    worst.level !== overall.level && words.averageHides,
    worst.level === 'Low' && words.lowIsNotSafe,
  ]
    .filter(Boolean)
    .join(' ');
}

function figures(sheet: Sheet, { worst, overall, timeline }: RiskView): Box {
  const { t } = sheet;
  const scored = (label: string, score: number | string, level: RiskLevel): KeyFigure => ({
    label,
    value: `${score}/10`,
    note: levelTag(sheet, level),
    width: 112,
  });
  return keyFigures(sheet, [
    scored(t.report.highestRisk, worst.score, worst.level),
    scored(t.report.overallScore, overall.text, overall.level),
    {
      label: t.report.timeToAct,
      value: timeline,
      note: sheet.text(t.report.seePlan, sheet.type.body),
    },
  ]);
}

export const summary: Section = (sheet) => {
  const { t, text, type, colours, view, selfAssessed } = sheet;
  const { title, sampleCaveat } = t.report.summary;
  const unknowns = selfAssessed?.unknowns;

  return section(sheet, title, [
    view && text(inWords(view, sheet), type.lead),
    view && figures(sheet, view),
    unknowns &&
      panel(
        sheet,
        colours.paper,
        stack(4, [
          text(t.results.notEnoughInformation, type.figure),
          text(unknowns.text, type.lead),
        ]),
      ),
    text(selfAssessed ? t.results.notices.self : sampleCaveat, type.label),
  ]);
};
