import type { Assessment, RiskView } from '#domain/assessment.ts';
import { fill, plural } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { noticeOf } from '../frame.ts';
import { row, stack, type Box } from '../layout.ts';
import { levelTag, panel, titled } from '../parts.ts';
import type { Section, Sheet } from '../sheet.ts';

function highestInWords({ worst, dimensions }: RiskView): string {
  const tied = dimensions.filter(({ score }) => score === worst.score);
  const { allEqual, highest } = t.report.summary;
  return fill(tied.length === dimensions.length ? allEqual : plural(highest, tied.length), {
    dimensions: new Intl.ListFormat(t.language.locale).format(
      tied.map(({ key }) => t.risk.dimensions[key]),
    ),
    score: worst.score,
    level: t.risk.levels[worst.level],
  });
}

function inWords(view: RiskView, { source }: Assessment): string {
  const { worst, overall, totalRisks: count } = view;
  const words = t.report.summary;
  return [
    fill(plural(source === 'self' ? words.foundFromMedium : words.found, count), { count }),
    highestInWords(view),
    fill(words.overall, { score: overall.text, level: t.risk.levels[overall.level] }),
    worst.level !== overall.level && words.averageHides,
    worst.level === 'Low' && words.lowIsNotSafe,
  ]
    .filter(Boolean)
    .join(' ');
}

function figures(sheet: Sheet, { worst, overall, timeline }: RiskView): Box {
  const { text, type, colours } = sheet;
  const figure = (label: string, value: string, note?: Box): Box =>
    stack(2, [text(label, type.label), text(value, type.figure, { maxHeight: 32 }), note]);

  return panel(
    sheet,
    colours.paper,
    row(16, [
      [figure(t.report.highestRisk, `${worst.score}/10`, levelTag(sheet, worst.level)), 112],
      [figure(t.report.overallScore, `${overall.text}/10`, levelTag(sheet, overall.level)), 112],
      [figure(t.report.timeToAct, timeline, text(t.report.seePlan, type.body))],
    ]),
    12,
  );
}

export const summary: Section = (sheet) => {
  const { text, type, colours, view, assessment } = sheet;
  const unknowns = assessment.source === 'self' ? assessment.unknowns : undefined;
  const caveat = assessment.source === 'sample' ? t.report.summary.sampleCaveat : noticeOf(sheet);

  return titled(sheet, t.report.summary.title, [
    stack(10, [
      view && text(inWords(view, assessment), type.lead),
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
      text(caveat, type.label),
    ]),
  ]);
};
