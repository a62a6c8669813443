import { scoreText, type DimensionView } from '#domain/assessment.ts';
import { articlePath } from '#domain/paths.ts';
import type { Explanation, Reason, Reference } from '#domain/self-assessment/result.ts';
import { t } from '#messages/wording.ts';
import { padded, row, space, stack, type Box } from '../layout.ts';
import { bullet, labelled, links, panel, ruled, titled } from '../parts.ts';
import type { Section, Sheet } from '../sheet.ts';

function reasonLine({ text, type }: Sheet, { kind, text: words, effect }: Reason): Box {
  const line = row(8, [
    [text(words, kind === 'rule' ? type.note : type.label)],
    [text(effect, type.note, { align: 'right' }), kind === 'rule' ? 46 : 32],
  ]);
  return padded(line, { top: kind === 'rule' ? 3 : 0 });
}

function working(sheet: Sheet, explanation: Explanation): Box {
  const { text, type, colours, siteUrl } = sheet;
  const { reasons, range, references, article, service } = explanation;
  const sum = stack(0.5, [
    ...reasons.map((reason) => reasonLine(sheet, reason)),
    space(4),
    ruled(sheet, text([explanation.working, range].join(' '), type.note), 5, 0),
  ]);
  const aside = (label: string, items: Reference[]): Box =>
    stack(1, [text(label, type.small), links(sheet, items, 3)]);
  const related = stack(6, [
    aside(t.report.risks.references, references),
    ...(article
      ? [
          aside(t.report.risks.article, [
            { label: article.title, url: siteUrl + articlePath(article.slug) },
          ]),
        ]
      : []),
    aside(t.report.risks.service, [{ label: service.title, url: siteUrl + service.path }]),
  ]);
  return row(14, [[panel(sheet, colours.paper, sum, 9)], [related, 140]]);
}

function finding(sheet: Sheet, dimension: DimensionView, explanation?: Explanation): Box {
  const { text, type } = sheet;
  const { key, level, description, examples } = dimension;
  const verdict = text(`${scoreText(dimension)} ${t.risk.levels[level]}`, type.subhead, {
    align: 'right',
    colour: sheet.riskText(level),
  });
  const bullets = examples.map((example) => bullet(sheet, example));
  const body = stack(5, [
    row(12, [[text(t.risk.dimensions[key], type.subhead)], [verdict, 120]]),
    text(description, type.body),
    bullets.length > 0 && labelled(sheet, t.report.risks.examples, stack(1, bullets), 64),
    explanation && padded(working(sheet, explanation), { top: 4 }),
  ]);
  return ruled(sheet, body, 10, 13);
}

export const findings: Section = (sheet) => {
  const { view, assessment } = sheet;
  if (!view) return [];
  const explanations = assessment.source === 'self' ? assessment.result?.explanations : undefined;
  return titled(
    sheet,
    t.report.risks.title,
    view.dimensions.map((dimension) => finding(sheet, dimension, explanations?.[dimension.key])),
  );
};
