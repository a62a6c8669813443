// What a result rests on: the site for a sample, the answers and the method for a self-assessment.
import { paths } from '#domain/paths.ts';
import { websiteSummary } from '#domain/sample.ts';
import { t } from '#messages/wording.ts';
import { row, stack } from '../layout.ts';
import { labelled, ruled, titled } from '../parts.ts';
import type { Section } from '../sheet.ts';

export const website: Section = (sheet) => {
  const { text, type, assessment } = sheet;
  if (assessment.source !== 'sample') return [];
  const facts: [string, string][] = [
    [t.report.website.address, assessment.url],
    ...websiteSummary(assessment),
  ];
  return titled(
    sheet,
    t.report.website.title,
    facts.map(([label, value]) =>
      ruled(sheet, labelled(sheet, label, text(value, type.body, { maxHeight: 480 }), 112), 5),
    ),
  );
};

export const answers: Section = (sheet) => {
  const { text, type, assessment, siteUrl } = sheet;
  if (assessment.source !== 'self') return [];
  const url = `${siteUrl}${paths.assess}#answers=${assessment.code}`;
  const rows = assessment.answers.map(({ id, question, answer }) =>
    row(10, [
      [text(`${id}`, type.label), 12],
      [text(question, type.label)],
      [text(answer, type.note), 152],
    ]),
  );
  const notes = stack(4, [
    ...assessment.reminders.map((reminder) =>
      labelled(sheet, t.report.answers.unscored, text(reminder, type.note), 64),
    ),
    labelled(
      sheet,
      t.report.answers.reopen,
      text(url, type.note, { url, colour: type.link.colour }),
      64,
    ),
  ]);
  const table = [...rows.map((box) => ruled(sheet, box, 3.5)), ruled(sheet, notes, 8, 0)];
  return titled(sheet, t.report.answers.title, [stack(0, table)]);
};

export const method: Section = (sheet) => {
  const { text, type, assessment } = sheet;
  if (assessment.source !== 'self') return [];
  const paragraphs = assessment.method.map((paragraph) => text(paragraph, type.note));
  return titled(sheet, t.report.method, [stack(6, paragraphs)]);
};
