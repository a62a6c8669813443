import { levelOf, riskBands, riskLevels } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import { plural } from '#messages/wording.ts';
import type { Specimen } from '#domain/content/specimen.ts';
import type { Messages } from '#messages/wording.ts';
import {
  bullets,
  keyFigures,
  levelTag,
  levelWidth,
  section,
  subhead,
} from '#workers/engine/pdf/blocks.ts';
import { hangingSteps } from '#workers/engine/pdf/brand.ts';
import type { Pdf } from '#workers/engine/pdf/document.ts';
import { padded, stack, unbroken, type Box } from '#workers/engine/pdf/layout.ts';
import { facts, table } from '#workers/engine/pdf/table.ts';

type Section = (pdf: Pdf, specimen: Specimen) => Box;

export const inDigits = (t: Messages, count: number): string =>
  count.toLocaleString(t.language.locale);

export const share = (t: Messages, part: number, whole: number): string =>
  fill(t.specimen.share, { part: inDigits(t, part), whole: inDigits(t, whole) });

/** Counted from the findings, so that an edit to one cannot leave the summary behind. */
const figures: Section = (pdf, { findings, coverage }) => {
  const { t } = pdf;
  const words = t.specimen.summary;
  const worst = Math.max(...findings.map(({ score }) => score));
  const unfixed = findings.filter(({ status }) => status !== 'fixed').length;
  const attempts = coverage.reduce((sum, area) => sum + area.attempts, 0);
  const note = (content: string): Box => pdf.text(content, pdf.type.body);

  return keyFigures(pdf, [
    {
      label: words.found,
      value: inDigits(t, findings.length),
      note: note(fill(plural(t, words.attempts, attempts), { count: inDigits(t, attempts) })),
    },
    { label: words.worst, value: `${worst}/10`, note: levelTag(pdf, levelOf(worst)) },
    {
      label: words.fixed,
      value: share(t, findings.length - unfixed, findings.length),
      note: note(
        unfixed ? fill(plural(t, words.unfixed, unfixed), { count: unfixed }) : words.allFixed,
      ),
    },
  ]);
};

export const summary: Section = (pdf, specimen) => {
  const { t, text, type } = pdf;
  const { opinion, paragraphs, decisions } = specimen.summary;
  const words = t.specimen.summary;
  return section(pdf, words.title, [
    text(opinion, type.lead),
    figures(pdf, specimen),
    stack(
      6,
      paragraphs.map((paragraph) => text(paragraph, type.body)),
    ),
    padded(stack(6, [subhead(pdf, words.decisions), bullets(pdf, decisions, 3)]), { top: 4 }),
  ]);
};

export const scope: Section = (pdf, specimen) => {
  const { t, text, type } = pdf;
  const rows = specimen.scope.map((fact): [string, Box] => [
    fact.label,
    text(fact.text, type.body),
  ]);
  return unbroken(section(pdf, t.specimen.scope, [facts(pdf, rows)]));
};

export const method: Section = (pdf, specimen) => {
  const { t, text, type } = pdf;
  const steps = specimen.method.map((step) =>
    stack(1, [text(step.title, type.lead), text(step.text, type.body)]),
  );
  return section(pdf, t.specimen.method.title, [hangingSteps(pdf, steps, t.specimen.method.end)]);
};

export const scale: Section = (pdf, specimen) => {
  const { t, text, widest, type } = pdf;
  const { title, level, score, meaning } = t.specimen.scale;
  const rows = riskLevels
    .toReversed()
    .map((name) => [
      levelTag(pdf, name),
      text(`${riskBands[name].from}–${riskBands[name].to}`, type.body),
      text(specimen.scale[name], type.body),
    ]);
  const widths = [levelWidth(pdf) + 16, widest([score], type.label) + 20];
  return section(pdf, title, [
    table(pdf, { widths, head: [level, score, meaning], padding: 7 }, rows),
  ]);
};

export const limits: Section = (pdf, specimen) =>
  section(pdf, pdf.t.specimen.limits, [bullets(pdf, specimen.limits, 5)]);
