import type { RiskLevel } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { backed, padded, row, space, stack, type Box } from '../layout.ts';
import { levelTag, links, plumbLine, ruled, titled } from '../parts.ts';
import type { Section, Sheet } from '../sheet.ts';

const bead = 9;
const indent = 32;

/** Numbered steps that hang from one plumb line, with the conclusion beside its bob. */
function hanging(sheet: Sheet, steps: Box[], conclusion: Box): Box[] {
  const { doc, text, type, colours } = sheet;
  const beads = steps.map((step, index) =>
    backed(padded(step, { top: 1, left: indent, bottom: 13 }), (x, y, _, height) => {
      plumbLine(sheet, x + bead, y, y + height);
      doc.setFillColor(colours.white).circle(x + bead, y + bead, bead, 'FD');
      const number = text(`${index + 1}`, type.body, { align: 'centre' })(2 * bead);
      number.draw(x, y + bead - number.height / 2);
    }),
  );
  const end = backed(padded(conclusion, { left: indent }), (x, y) => {
    plumbLine(sheet, x + bead, y, y + 20, 18);
  });
  return [...beads.slice(0, -1), stack(0, [beads.at(-1), end])];
}

export const actionPlan: Section = (sheet) => {
  const { text, type, view, assessment } = sheet;
  if (!view) return [];
  const plan = assessment.source === 'self' ? assessment.result?.plan : undefined;

  const steps = view.actions.map((action, index) => {
    const planned = plan?.[index];
    return stack(1, [
      text(action, type.lead),
      planned && text(fill(t.report.plan.effect, planned), type.note),
      planned && links(sheet, planned.references),
    ]);
  });
  const timeline = padded(text(fill(t.report.plan.timeline, view), type.subhead), { top: 2 });
  const [first, ...rest] = hanging(sheet, steps, timeline);

  return titled(sheet, t.report.plan.title, [
    stack(10, [text(t.report.plan.order, type.label), first]),
    ...rest,
  ]);
};

export const afterPlan: Section = (sheet) => {
  const { text, type, assessment } = sheet;
  const result = assessment.source === 'self' ? assessment.result : undefined;
  if (!result?.plan.length) return [];
  const { view, afterPlan: after } = result;

  const line = (title: Box, now: Box, then: Box): Box =>
    row(12, [[title], [now, 110], [then, 110]]);
  const tag = (score: number | string, level: RiskLevel): Box =>
    levelTag(sheet, level, `${score}/10`);

  const rows = view.dimensions.map((now, index) => {
    const then = after.dimensions[index] ?? now;
    return line(
      text(t.risk.dimensions[now.key], type.body),
      tag(now.score, now.level),
      tag(then.score, then.level),
    );
  });
  const overall = line(
    text(t.report.overallScore, type.body),
    tag(view.overall.text, view.overall.level),
    tag(after.overall.text, after.overall.level),
  );

  return [
    stack(0, [
      text(t.report.afterPlan.title, type.subhead),
      space(3),
      line(
        text(t.report.afterPlan.basis, type.label),
        text(t.report.afterPlan.now, type.label),
        text(t.report.afterPlan.after, type.label),
      ),
      space(5),
      ...[...rows, overall].map((box) => ruled(sheet, box, 4)),
    ]),
  ];
};

export const toFindOut: Section = (sheet) => {
  const { text, type, assessment } = sheet;
  if (assessment.source !== 'self' || !assessment.unknowns) return [];
  const items = assessment.unknowns.toFindOut.map((item) => text(item, type.body));
  const end = padded(text(t.report.toFindOut.next, type.subhead), { top: 2 });
  return titled(sheet, t.report.toFindOut.title, hanging(sheet, items, end));
};
