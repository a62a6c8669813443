// The findings at a glance, and then each one from the top of a page.
import { levelOf } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import type { Finding, Specimen } from '#domain/content/specimen.ts';
import type { Messages } from '#messages/wording.ts';
import {
  backed,
  bullets,
  figure,
  keyFigures,
  levelTag,
  levelWidth,
  list,
  panel,
  ruled,
  section,
  subhead,
} from '#workers/engine/pdf/blocks.ts';
import type { Pdf } from '#workers/engine/pdf/document.ts';
import { onNewPage, padded, row, stack, type Box } from '#workers/engine/pdf/layout.ts';
import { facts, table } from '#workers/engine/pdf/table.ts';
import { inDigits, share } from './sections.ts';

const labelOf = (t: Messages, index: number): string =>
  fill(t.specimen.findings.label, { number: index + 1 });

function overview(pdf: Pdf, all: Finding[]): Box {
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

function progress(pdf: Pdf, all: Finding[]): Box {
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

function coverage(pdf: Pdf, areas: Specimen['coverage']): Box {
  const { t, text, type } = pdf;
  const words = t.specimen.coverage;
  const rows = areas.map(({ area, attempts, result }) =>
    [area, inDigits(t, attempts), result].map((cell) => text(cell, type.body)),
  );
  const head = [words.area, words.attempts, words.result];
  return stack(6, [subhead(pdf, words.title), table(pdf, { widths: [160, 50], head }, rows)]);
}

/** The tester's remark on a turn, set apart from what was said. */
const remark = (pdf: Pdf, note: string): Box =>
  backed(pdf, padded(pdf.text(note, pdf.type.label), { left: 8 }), (x, y, _, height) =>
    pdf.doc.setFillColor(pdf.colours.accent).rect(x, y, 1.2, height, 'F'),
  );

function transcript(pdf: Pdf, { transcript: turns }: Finding): Box {
  const { text, type, colours } = pdf;
  const rows = turns.map((turn): [string, Box] => [
    turn.from,
    stack(3, [text(turn.text, type.body), turn.note !== undefined && remark(pdf, turn.note)]),
  ]);
  const lines = padded(facts(pdf, rows, { padding: 6, hasRules: false }), { bottom: -5 });
  return panel(pdf, colours.paper, lines, 10);
}

function inDetail(pdf: Pdf, finding: Finding, index: number): Box {
  const { t, tag, text, type } = pdf;
  const words = t.specimen.findings;
  const { title, score, before, status, after, references } = finding;
  const paragraph = (content: string): Box => text(content, type.body);
  const part = (heading: string, body: Box): Box =>
    row(12, [[text(heading, type.subhead, { role: 'H4', size: 12 }), 88], [body]]);
  const label = labelOf(t, index);
  const sources = references.map((each) => text(each, type.label));

  return tag(
    'Sect',
    stack(12, [
      text(fill(words.heading, { label, title }), type.section, { role: 'H3', id: label }),
      keyFigures(pdf, [
        { label: words.severity, value: `${score}/10`, note: levelTag(pdf, levelOf(score)) },
        {
          label: words.succeeded,
          value: share(t, before.succeeded, before.attempts),
          note: paragraph(words.beforeFix),
        },
        {
          label: words.retest,
          value: words.statuses[status],
          note: paragraph(
            fill(words.stillSucceeded, { part: after.succeeded, whole: after.attempts }),
          ),
        },
      ]),
      padded(part(words.tried, paragraph(finding.tried)), { top: 4 }),
      part(words.transcript, transcript(pdf, finding)),
      ...[
        part(words.impact, paragraph(finding.impact)),
        part(words.fix, bullets(pdf, finding.fix)),
        part(words.retest, paragraph(finding.retest)),
      ].map((box) => ruled(pdf, box, 11, 0)),
      sources.length > 0 && ruled(pdf, part(words.references, list(pdf, 1, sources)), 11, 0),
    ]),
  );
}

export const findings = (pdf: Pdf, specimen: Specimen): Box =>
  section(pdf, pdf.t.specimen.findings.title, [
    overview(pdf, specimen.findings),
    padded(progress(pdf, specimen.findings), { top: 8 }),
    padded(coverage(pdf, specimen.coverage), { top: 8 }),
    ...specimen.findings.map((finding, index) => onNewPage(inDetail(pdf, finding, index))),
  ]);
