import { keyFacts, type LegalResult, type Statement } from '#domain/ai-act/result.ts';
import type { RiskView } from '#domain/assessment.ts';
import type { RiskLevel } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import { plural, type Messages } from '#messages/wording.ts';
import {
  backed,
  keyFigures,
  levelTag,
  links,
  panel,
  section,
  type KeyFigure,
} from '../pdf/blocks.ts';
import {
  padded,
  row,
  stack,
  unbroken,
  type Box,
  type Column,
  type Optional,
} from '../pdf/layout.ts';
import { table } from '../pdf/table.ts';
import { rating, type Section, type Sheet } from './sheet.ts';
import { narrowChart } from './dashboard.ts';

function highestInWords(t: Messages, { worst, dimensions }: RiskView): string {
  const tied = dimensions.filter(({ score }) => score === worst.score);
  const { allEqual, highest } = t.report.summary;
  return fill(tied.length === dimensions.length ? allEqual : plural(t, highest, tied.length), {
    dimensions: new Intl.ListFormat(t.language.locale).format(tied.map(({ title }) => title)),
    score: worst.score,
    level: t.risk.levels[worst.level],
  });
}

function inWords(view: RiskView, { t, selfAssessed, caveat }: Sheet): string {
  const { worst, overall, totalRisks: count } = view;
  const words = t.report.summary;
  return [
    // "0 risks" would be read as a legal all-clear.
    caveat && worst.level === 'Low'
      ? t.results.lowScores
      : fill(plural(t, selfAssessed ? words.foundFromMedium : words.found, count), { count }),
    highestInWords(t, view),
    fill(words.overall, { score: overall.text, level: t.risk.levels[overall.level] }),
    worst.level !== overall.level && words.averageHides,
    worst.level === 'Low' && !caveat && words.lowIsNotSafe,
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

/** A caution, behind a rule of its colour. */
const flagged = (sheet: Sheet, colour: string, box: Box): Box =>
  backed(sheet, unbroken(padded(box, { left: 12 })), (x, y, _, height) =>
    sheet.doc.setFillColor(colour).rect(x, y, 2, height + 0.3, 'F'),
  );

function warning(sheet: Sheet, { title, text: words, sources }: Required<Statement>): Box {
  const { text, type, risk, riskText } = sheet;
  const box = stack(2, [
    text(title, type.subhead, { role: 'H3', colour: riskText('Critical') }),
    text(words, type.note),
  ]);
  return flagged(sheet, risk.Critical, row(14, [[box], [links(sheet, sources), 80]]));
}

function pairs(sheet: Sheet, list: [name: string, value: string][]): Box {
  const { text, widest, type } = sheet;
  const values = list.map(([, value]) => value);
  const width = Math.min(widest(values, type.note), 104);
  const rows = list.map(([name, value]) => [
    text(name, type.label),
    text(value, type.note, { align: 'right' }),
  ]);
  return table(sheet, { widths: [undefined, width], padding: 3 }, rows);
}

/** What a result is, and its answer in large type. */
const verdict = (
  { text, type }: Sheet,
  name: string,
  answer: string,
  colour: string = type.figure.colour,
): Box =>
  stack(2, [
    text(name, type.label, { role: 'H3' }),
    text(answer, type.figure, { colour, maxHeight: 44 }),
  ]);

/** The class, and the key facts where the Act applies. */
function legalParts(sheet: Sheet, legal: LegalResult): Box[] {
  const { t, text, type, riskText } = sheet;
  const { title, level, tags } = legal;
  const head = stack(3, [
    verdict(sheet, t.aiAct.result.title, title, level && riskText(level)),
    text(tags.join(' • '), type.note, { colour: type.link.colour }),
    text(legal.summary, type.note),
  ]);
  return level ? [head, pairs(sheet, keyFacts(t, legal))] : [head];
}

function exposure(sheet: Sheet): Box {
  const { t, text, type, view, selfAssessed } = sheet;
  if (!view) {
    return stack(3, [
      verdict(sheet, t.report.exposure, t.results.notEnoughInformation),
      text(selfAssessed?.unknowns?.text ?? '', type.note),
    ]);
  }
  const { worst, overall, timeline } = view;
  const highest = rating(sheet, `${worst.score}/10`, worst.level);
  return stack(8, [
    stack(3, [
      verdict(sheet, t.report.exposure, highest, sheet.riskText(worst.level)),
      text(t.report.summary.worstOfFour, type.note),
    ]),
    narrowChart(sheet, view),
    pairs(sheet, [
      [t.report.overallScore, rating(sheet, `${overall.text}/10`, overall.level)],
      [t.report.timeToAct, timeline],
    ]),
  ]);
}

/** Two results get a panel each, of one height, so that neither is read as a part of the other. */
function sideBySide(sheet: Sheet, first: Box, second: Box): Box {
  const [gap, padding] = [10, 13];
  const columns = unbroken(row(gap + 2 * padding, [[first], [second]]));
  const inset = padded(columns, { top: padding, right: padding, bottom: 9, left: padding });
  return backed(sheet, inset, (x, y, width, height) => {
    const half = (width - gap) / 2;
    sheet.doc.setFillColor(sheet.colours.paper);
    for (const left of [x, x + half + gap]) sheet.doc.rect(left, y, half, height + 1.5, 'F');
  });
}

function withLegal(sheet: Sheet, legal: LegalResult): Optional[] {
  const { colours, selfAssessed } = sheet;
  const parts = legalParts(sheet, legal);
  const columns = parts.map((part): Column => [part]);
  return [
    legal.warning && warning(sheet, legal.warning),
    selfAssessed
      ? sideBySide(sheet, stack(8, parts), exposure(sheet))
      : panel(sheet, colours.paper, row(30, columns)),
  ];
}

function scoresAlone(sheet: Sheet): Optional[] {
  const { t, text, type, colours, view, selfAssessed } = sheet;
  if (view) return [text(inWords(view, sheet), type.lead), figures(sheet, view)];
  const words = stack(4, [
    text(t.results.notEnoughInformation, type.figure),
    text(selfAssessed?.unknowns?.text ?? '', type.lead),
  ]);
  return [panel(sheet, colours.paper, words)];
}

export const summary: Section = (sheet) => {
  const { t, text, type, colours, assessment, legal, caveat } = sheet;
  const { title, sampleCaveat } = t.report.summary;
  return section(sheet, title, [
    ...(legal ? withLegal(sheet, legal) : scoresAlone(sheet)),
    caveat !== undefined && flagged(sheet, colours.accent, text(caveat, type.body)),
    legal && text(legal.notice, type.small),
    assessment.source === 'sample' && text(sampleCaveat, type.label),
  ]);
};
