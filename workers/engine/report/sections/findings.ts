import { scoreText, type DimensionView } from '#domain/assessment.ts';
import { articlePath } from '#domain/paths.ts';
import type { Explanation, Reference } from '#domain/self-assessment/result.ts';
import { bullets, links, panel, ruled, section, subhead } from '../../pdf/blocks.ts';
import { keptWhole, padded, row, stack, type Box } from '../../pdf/layout.ts';
import { table } from '../../pdf/table.ts';
import type { Section, Sheet } from '../sheet.ts';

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

  const aside = (label: string, items: Reference[]): Box =>
    stack(1, [text(label, type.small), links(sheet, items, 3)]);
  const related = stack(6, [
    aside(words.references, references),
    article &&
      aside(words.article, [{ label: article.title, url: siteUrl + articlePath(article.slug) }]),
    aside(words.service, [{ label: service.title, url: siteUrl + service.path }]),
  ]);
  return row(14, [[panel(sheet, colours.paper, sum, 9)], [related, 140]]);
}

function finding(sheet: Sheet, dimension: DimensionView, explanation?: Explanation): Box {
  const { t, text, widest, type } = sheet;
  const { key, level, description, examples } = dimension;
  const verdict = `${scoreText(dimension)} ${t.risk.levels[level]}`;
  const label = t.report.risks.examples;

  const body = stack(5, [
    row(12, [
      [subhead(sheet, t.risk.dimensions[key])],
      [text(verdict, type.subhead, { align: 'right', colour: sheet.riskText(level) }), 150],
    ]),
    text(description, type.body),
    examples.length > 0 &&
      row(12, [
        [padded(text(label, type.label), { top: 0.5 }), widest([label], type.label)],
        [bullets(sheet, examples, 1)],
      ]),
    explanation && padded(working(sheet, explanation), { top: 4 }),
  ]);
  return keptWhole(ruled(sheet, body, 10, 0));
}

export const findings: Section = (sheet) => {
  const { t, view, selfAssessed } = sheet;
  if (!view) return;
  const boxes = view.dimensions.map((dimension) =>
    finding(sheet, dimension, selfAssessed?.result?.explanations[dimension.key]),
  );
  return section(sheet, t.report.risks.title, [stack(13, boxes)]);
};
