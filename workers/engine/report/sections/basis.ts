// What a result rests on: the site for a sample, the answers and the method for a self-assessment.
import { websiteSummary } from '#domain/sample.ts';
import { section } from '../../pdf/blocks.ts';
import { keptWhole, row, stack, type Box } from '../../pdf/layout.ts';
import { facts, table } from '../../pdf/table.ts';
import { resultUrl, type Section } from '../sheet.ts';

export const website: Section = (sheet) => {
  const { t, text, type, assessment } = sheet;
  if (assessment.source !== 'sample') return;
  const { title, address } = t.report.website;
  const pairs: [string, string][] = [[address, assessment.url], ...websiteSummary(t, assessment)];
  const values = pairs.map(([label, value]): [string, Box] => [
    label,
    text(value, type.body, { maxHeight: 400 }),
  ]);
  return section(sheet, title, [keptWhole(facts(sheet, values))]);
};

export const answers: Section = (sheet) => {
  const { t, text, type, selfAssessed } = sheet;
  if (!selfAssessed) return;
  const { title, unscored, reopen } = t.report.answers;
  const url = resultUrl(sheet);
  const rows = selfAssessed.answers.map(({ id, question, answer }) => [
    row(10, [[text(`${id}`, type.label), 12], [text(question, type.label)]]),
    text(answer, type.note),
  ]);
  const notes: [string, Box][] = [
    ...selfAssessed.reminders.map((reminder): [string, Box] => [
      unscored,
      text(reminder, type.note),
    ]),
    [reopen, text(url, type.note, { url, colour: type.link.colour })],
  ];
  return section(sheet, title, [
    keptWhole(
      stack(0, [
        table(sheet, { widths: [undefined, 152], padding: 2.5 }, rows),
        facts(sheet, notes, { padding: 2.5 }),
      ]),
    ),
  ]);
};

export const method: Section = (sheet) => {
  const { t, text, type, selfAssessed } = sheet;
  if (!selfAssessed) return;
  const paragraphs = selfAssessed.method.map((paragraph) => text(paragraph, type.note));
  return section(sheet, t.report.method, [stack(6, paragraphs)]);
};
