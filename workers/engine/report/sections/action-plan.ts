import type { Scores } from '#domain/assessment.ts';
import type { RiskLevel } from '#domain/risk.ts';
import type { PlannedAction } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import { levelTag, links, section, subhead } from '../../pdf/blocks.ts';
import { hangingSteps } from '../../pdf/brand.ts';
import {
  keptWhole,
  keptWithNext,
  padded,
  stack,
  type Box,
  type Optional,
} from '../../pdf/layout.ts';
import { facts, table } from '../../pdf/table.ts';
import { resultUrl, type Section, type Sheet } from '../sheet.ts';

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

function afterPlan(sheet: Sheet, now: Scores, after: Scores): Box {
  const { t, text, type } = sheet;
  const words = t.report.afterPlan;
  const score = (value: number | string, level: RiskLevel): Box =>
    levelTag(sheet, level, `${value}/10`);

  const rows = now.dimensions.map((dimension, index) => [
    text(t.risk.dimensions[dimension.key], type.body),
    ...[dimension, after.dimensions[index] ?? dimension].map((at) => score(at.score, at.level)),
  ]);
  const overall = [
    text(t.report.overallScore, type.body),
    ...[now, after].map((view) => score(view.overall.text, view.overall.level)),
  ];
  const head = [words.basis, words.now, words.after];
  const scores = table(sheet, { widths: [undefined, 112, 112], head, padding: 4 }, [
    ...rows,
    overall,
  ]);
  const online = text(words.online, type.link, { url: resultUrl(sheet), size: type.note.size });
  return padded(keptWhole(stack(3, [subhead(sheet, words.title), scores, online])), { top: 16 });
}

export const actionPlan: Section = (sheet) => {
  const { t, text, type, view, selfAssessed } = sheet;
  if (!view) return;
  const result = selfAssessed?.result;
  const steps = view.actions.map((action, index) => {
    const planned = result?.plan[index];
    if (!planned) return text(action, type.lead);
    return stack(3, [
      text(action, type.subhead, { role: 'H3', size: 13 }),
      details(sheet, planned),
    ]);
  });

  return section(sheet, t.report.plan.title, [
    keptWithNext(text(t.report.plan.order, type.label)),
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
