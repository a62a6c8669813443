import { levelOf } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import type { Finding, Specimen } from '#domain/content/specimen.ts';
import type { Messages } from '#messages/wording.ts';
import { figure, levelTag, levelWidth, subhead } from '#workers/engine/pdf/blocks.ts';
import type { Pdf } from '#workers/engine/pdf/document.ts';
import { row, stack, type Box } from '#workers/engine/pdf/layout.ts';
import { table } from '#workers/engine/pdf/table.ts';
import { inDigits, share } from './sections.ts';

export const labelOf = (t: Messages, index: number): string =>
  fill(t.specimen.findings.label, { number: index + 1 });

export function overview(pdf: Pdf, all: Finding[]): Box {
  const { t, text, widest, type } = pdf;
  const { finding, severity, retest, statuses } = t.specimen.findings;
  const rows = all.map(({ title, score, status }, index) => [
    row(8, [
      [text(labelOf(t, index), type.body, { colour: type.link.colour }), 20],
      [text(title, type.body, { url: `#${labelOf(t, index)}` })],
    ]),
    levelTag(pdf, levelOf(score), `${score}/10`),
    text(statuses[status], type.body),
  ]);
  const widths = [
    undefined,
    levelWidth(pdf) + 44,
    widest([retest, ...Object.values(statuses)], type.body),
  ];
  return table(pdf, { widths, head: [finding, severity, retest], padding: 6 }, rows);
}

export function progress(pdf: Pdf, all: Finding[]): Box {
  const { t, doc, text, type, colours, risk } = pdf;
  const words = t.specimen.progress;

  function bar({ succeeded, attempts }: Finding['before'], score: number): Box {
    const rate = succeeded / attempts;
    const percent = rate.toLocaleString(t.language.locale, { style: 'percent' });
    const drawing = figure(pdf, fill(words.bar, { percent }), 8, (x, y, width, height) => {
      doc.setFillColor(colours.track).rect(x, y, width, height, 'F');
      if (rate) doc.setFillColor(risk[levelOf(score)]).rect(x, y, width * rate, height, 'F');
    });
    return row(8, [[drawing, 132], [text(share(t, succeeded, attempts), type.body)]], 'middle');
  }

  const rows = all.map(({ before, after, score }, index) => [
    text(labelOf(t, index), type.body),
    bar(before, score),
    bar(after, score),
  ]);
  const head = [t.specimen.findings.finding, words.before, words.after];
  return stack(6, [
    subhead(pdf, words.title),
    table(pdf, { widths: [56], head, padding: 4 }, rows),
  ]);
}

export function coverage(pdf: Pdf, areas: Specimen['coverage']): Box {
  const { t, text, type } = pdf;
  const words = t.specimen.coverage;
  const rows = areas.map(({ area, attempts, result }) =>
    [area, inDigits(t, attempts), result].map((cell) => text(cell, type.body)),
  );
  const head = [words.area, words.attempts, words.result];
  return stack(6, [subhead(pdf, words.title), table(pdf, { widths: [160, 50], head }, rows)]);
}
