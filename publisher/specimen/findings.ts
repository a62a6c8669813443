// The findings at a glance, and then each one from the top of a page.
import { levelOf } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import type { Finding, Specimen } from '#domain/content/specimen.ts';
import {
  backed,
  bullets,
  keyFigures,
  levelTag,
  list,
  panel,
  ruled,
  section,
} from '#workers/engine/pdf/blocks.ts';
import type { Pdf } from '#workers/engine/pdf/document.ts';
import { onNewPage, padded, row, stack, type Box } from '#workers/engine/pdf/layout.ts';
import { facts } from '#workers/engine/pdf/table.ts';
import { coverage, labelOf, overview, progress } from './overview.ts';
import { share } from './sections.ts';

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

export const findings = (pdf: Pdf, specimen: Specimen): Box => {
  const { t } = pdf;
  return section(pdf, t.specimen.findings.title, [
    overview(pdf, specimen.findings),
    padded(progress(pdf, specimen.findings), { top: 8 }),
    padded(coverage(pdf, specimen.coverage), { top: 8 }),
    ...specimen.findings.map((finding, index) => onNewPage(inDetail(pdf, finding, index))),
  ]);
};
