import { scoreText, type DimensionView } from '#domain/assessment.ts';
import { articlePath } from '#domain/paths.ts';
import type { Explanation } from '#domain/self-assessment/result.ts';
import { bullets, filled, links, ruled, section, subhead } from '../pdf/blocks.ts';
import {
  keptWhole,
  keptWithNext,
  leadingOn,
  named,
  padded,
  row,
  stack,
  unbroken,
  type Box,
  type Optional,
} from '../pdf/layout.ts';
import { facts, table } from '../pdf/table.ts';
import { rating, type Section, type Sheet } from './sheet.ts';

function working(sheet: Sheet, explanation: Explanation): Box {
  const { t, text, widest, type, colours, siteUrl } = sheet;
  const { reasons, range, references, article, service } = explanation;
  const words = t.report.risks;

  const effects = reasons.map(({ effect }) => effect);
  const lines = reasons.map((reason) => [
    text(reason.text, reason.kind === 'rule' ? type.note : type.label),
    text(reason.effect, type.note, { align: 'right' }),
  ]);
  const widths = [undefined, widest(effects, type.note)];
  const sum = stack(4, [
    table(sheet, { widths, padding: 0.5, hasRules: false }, lines),
    ruled(sheet, text([explanation.working, range].join(' '), type.note), 5, 0),
  ]);

  const inset = padded(sum, { top: 9, right: 11, bottom: 7.5, left: 11 });
  const link = (label: string, path: string): Box => links(sheet, [{ label, url: siteUrl + path }]);
  const related: [string, Optional][] = [
    [words.references, links(sheet, references)],
    [words.article, article && link(article.title, articlePath(article.slug))],
    [words.service, link(service.title, service.path)],
  ];
  return stack(7, [
    leadingOn(keptWhole(filled(sheet, colours.paper, inset))),
    unbroken(facts(sheet, related, { padding: 2, hasRules: false })),
  ]);
}

function finding(sheet: Sheet, dimension: DimensionView, explanation?: Explanation): Box {
  const { t, text, widest, type } = sheet;
  const { title, level, description, examples } = dimension;
  const verdict = rating(sheet, scoreText(dimension), level);
  const label = t.report.risks.examples;

  const head = stack(5, [
    row(12, [
      [subhead(sheet, title)],
      [text(verdict, type.subhead, { align: 'right', colour: sheet.riskText(level) }), 150],
    ]),
    text(description, type.body),
    examples.length > 0 &&
      row(12, [
        [padded(text(label, type.label), { top: 0.5 }), widest([label], type.label)],
        [bullets(sheet, examples, 1)],
      ]),
  ]);
  const body = explanation
    ? stack(9, [keptWithNext(head), working(sheet, explanation)])
    : unbroken(head);
  return named(title, keptWhole(ruled(sheet, body, 10, 0)));
}

export const findings: Section = (sheet) => {
  const { t, view, selfAssessed } = sheet;
  if (!view) return;
  const boxes = view.dimensions.map((dimension) =>
    finding(sheet, dimension, selfAssessed?.result?.explanations[dimension.key]),
  );
  return section(sheet, t.report.risks.title, [stack(13, boxes)]);
};
