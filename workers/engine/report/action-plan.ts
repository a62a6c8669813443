import type { Scores } from '#domain/assessment.ts';
import type { RiskLevel } from '#domain/risk.ts';
import type { PlannedAction } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import { backedAtTop, levelTag, links, section, subhead } from '../pdf/blocks.ts';
import { hangingSteps } from '../pdf/brand.ts';
import { keptWithNext, padded, stack, unbroken, type Box, type Optional } from '../pdf/layout.ts';
import { facts, table } from '../pdf/table.ts';
import { resultUrl, type Section, type Sheet } from './sheet.ts';

function details(sheet: Sheet, action: PlannedAction): Box {
  const { t, text, type } = sheet;
  const { steps, effect, owner, evidence, clauses, references } = action;
  const words = t.results.plan;
  const pairs: [string, Optional][] = [
    [t.report.plan.effect, text(effect, type.note)],
    [words.owner, text(owner, type.note)],
    [words.evidence, text(evidence, type.note)],
    [words.clauses, clauses.length > 0 && links(sheet, clauses)],
    [t.report.risks.references, links(sheet, references)],
  ];
  return stack(6, [text(steps.join(' '), type.body), facts(sheet, pairs, { padding: 2.5 })]);
}

const tickStrokes = [
  [3, 3],
  [5.5, -6.5],
];

function tick(sheet: Sheet): Box {
  const { t, doc, text, type } = sheet;
  const { colour } = type.link;
  const label = padded(text(t.report.plan.ticked, type.note, { colour }), { left: 13 });
  return backedAtTop(sheet, label, (x, y) =>
    doc
      .setDrawColor(colour)
      .setLineWidth(1.2)
      .lines(tickStrokes, x + 0.5, y + 6.3),
  );
}

function afterPlan(sheet: Sheet, now: Scores, after: Scores): Box {
  const { t, text, type, afterTicks } = sheet;
  const words = t.report.afterPlan;
  const stages = afterTicks ? [now, afterTicks, after] : [now, after];
  const score = (value: number | string, level: RiskLevel): Box =>
    levelTag(sheet, level, `${value}/10`);

  const rows = now.dimensions.map((dimension, index) => [
    text(dimension.title, type.body),
    ...stages
      .map(({ dimensions }) => dimensions[index] ?? dimension)
      .map((at) => score(at.score, at.level)),
  ]);
  const overall = [
    text(t.report.overallScore, type.body),
    ...stages.map((view) => score(view.overall.text, view.overall.level)),
  ];
  const head = [words.basis, words.now, ...(afterTicks ? [words.withTicked] : []), words.after];
  const scores = table(sheet, { widths: [undefined, ...stages.map(() => 96)], head, padding: 4 }, [
    ...rows,
    overall,
  ]);
  const online = text(words.online, type.link, { url: resultUrl(sheet), size: type.note.size });
  return padded(unbroken(stack(3, [subhead(sheet, words.title), scores, online])), { top: 16 });
}

export const actionPlan: Section = (sheet) => {
  const { t, text, type, view, selfAssessed, legal, ticked } = sheet;
  if (!view) return;
  const result = selfAssessed?.result;
  const steps = view.actions.map((action, index) => {
    const planned = result?.plan[index];
    if (!planned) return text(action, type.lead);
    return stack(3, [
      keptWithNext(text(action, type.subhead, { role: 'H3', size: 13 })),
      ticked?.includes(planned.questionId) && keptWithNext(tick(sheet)),
      details(sheet, planned),
    ]);
  });

  // After the legal duties, it has to say which of the two results it belongs to.
  const order = legal ? `${t.report.exposure} • ${t.report.plan.order}` : t.report.plan.order;
  return section(sheet, t.report.plan.title, [
    keptWithNext(text(order, type.label)),
    hangingSteps(sheet, steps, fill(t.report.plan.timeline, view)),
    result && result.plan.length > 0 && afterPlan(sheet, view, result.afterPlan),
  ]);
};

export const toFindOut: Section = (sheet) => {
  const { t, text, type, selfAssessed } = sheet;
  if (!selfAssessed?.unknowns) return;
  const { title, next } = t.report.toFindOut;
  const items = selfAssessed.unknowns.toFindOut.map((item) => text(item, type.body));
  return section(sheet, title, [hangingSteps(sheet, items, next)]);
};
