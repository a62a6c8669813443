// What a result rests on: the site for a sample, the answers and the method for a self-assessment.
import type { GivenAnswer } from '#domain/assessment.ts';
import { websiteSummary } from '#domain/sample.ts';
import { section, subhead } from '../pdf/blocks.ts';
import { keptWhole, row, stack, unbroken, type Box } from '../pdf/layout.ts';
import { facts, table } from '../pdf/table.ts';
import { resultUrl, type Section, type Sheet } from './sheet.ts';

export const website: Section = (sheet) => {
  const { t, text, type, assessment } = sheet;
  if (assessment.source !== 'sample') return;
  const { title, address } = t.report.website;
  const pairs: [string, string][] = [[address, assessment.url], ...websiteSummary(t, assessment)];
  const values = pairs.map(([label, value]): [string, Box] => [
    label,
    text(value, type.body, { maxHeight: 400 }),
  ]);
  return section(sheet, title, [unbroken(facts(sheet, values))]);
};

function answerTable(sheet: Sheet, list: GivenAnswer[], width: number): Box {
  const { text, type } = sheet;
  const rows = list.map(({ number, question, chosen }) => [
    row(10, [[text(`${number}`, type.label), 12], [text(question, type.label)]]),
    stack(
      4,
      chosen.map((choice) => text(choice, type.note)),
    ),
  ]);
  return keptWhole(table(sheet, { widths: [undefined, width], padding: 2.5 }, rows));
}

export const answers: Section = (sheet) => {
  const { t, text, type, selfAssessed, legal } = sheet;
  if (!selfAssessed && !legal) return;
  const { title, unscored, reopen } = t.report.answers;
  const url = resultUrl(sheet);
  const notes: [string, Box][] = [
    ...(selfAssessed?.reminders ?? []).map((reminder): [string, Box] => [
      unscored,
      text(reminder, type.note),
    ]),
    [reopen, text(url, type.note, { url, colour: type.link.colour })],
  ];
  return section(sheet, title, [
    legal && selfAssessed && subhead(sheet, t.aiAct.result.title),
    legal && answerTable(sheet, legal.answers, 270),
    legal && selfAssessed && subhead(sheet, t.report.exposure),
    selfAssessed && answerTable(sheet, selfAssessed.answers, 152),
    facts(sheet, notes, { padding: 2.5 }),
  ]);
};

export const method: Section = (sheet) => {
  const { t, text, type, selfAssessed } = sheet;
  if (!selfAssessed) return;
  const paragraphs = selfAssessed.method.map((paragraph) => text(paragraph, type.note));
  return section(sheet, t.report.method, [stack(6, paragraphs)]);
};
