import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Lead } from '#domain/lead.ts';
import { leadFile, toLine } from '#server/lead-file.ts';
import { leadsCsv, readInbox } from '#server/leads-csv.ts';
import { newLead, scratchFolder } from './server-fixtures.ts';

const stored = (changes: Partial<Lead>) => ({
  ...newLead(changes),
  version: 1,
  receivedAt: '2025-10-01T09:30:02.000Z',
});

function inboxOf(text: string) {
  const dataDir = scratchFolder();
  writeFileSync(leadFile(dataDir), text);
  return readInbox(dataDir);
}

test('the CSV has a byte order mark, Windows line ends and every part of a lead', () => {
  const lead = stored({
    firstName: 'Zoë',
    companyName: '日本語株式会社 🚀',
    message: 'Say "hello",\nplease',
    submittedAt: '2025-10-01T11:30:00+02:00',
    assessment: { source: 'self', answers: '1.0120', scores: { bias: 3, legal: 8 }, overall: 5.5 },
  });
  expect(leadsCsv([lead]).split('\r\n')).toEqual([
    '\uFEFF"Received (UTC)","Kind","First name","Last name","Company","Email","Message","Page","Assessment","Assessed address","Overall risk","Scores","Answers","Submitted (UTC)","Id"',
    `"2025-10-01 09:30:02","contact","Zoë","Visitor","日本語株式会社 🚀","visitor@example.com","Say ""hello"",\nplease","/about","self",,"5.5 of 10","bias: 3, legal: 8","v1.0120","2025-10-01 09:30:00","${lead.id}"`,
    '',
  ]);
});

test.each(['=1+1', '+41 44 000 00 00', '-2', '@SUM(A1)', '\t=1', '＝1'])(
  '%j stays text',
  (text) => {
    const lead = stored({ companyName: text, assessment: { source: 'sample', url: text } });
    expect(leadsCsv([lead]).split(`"'${text}"`)).toHaveLength(3);
  },
);

test('control characters do not reach the terminal', () => {
  expect(leadsCsv([stored({ message: 'a\u001B[2Jb' })])).toContain('"a\uFFFD[2Jb"');
});

test('a damaged line is named, and the leads around it are read once each', async () => {
  const [first, second] = [newLead(), newLead()];
  const inbox = await inboxOf(`${toLine(first)}{"id":"to\n\n${toLine(first)}${toLine(second)}`);
  expect(inbox).toMatchObject({ leads: [first, second], damagedLines: [2] });
});

test('a file saved by a Windows editor is read', async () => {
  const leads = [newLead(), newLead()];
  const inbox = await inboxOf(`\uFEFF${leads.map(toLine).join('').replaceAll('\n', '\r\n')}`);
  expect(inbox).toMatchObject({ leads, damagedLines: [] });
});

test('a newer format is refused, not misread', async () => {
  const line = JSON.stringify({ ...stored({}), version: 2 });
  await expect(inboxOf(line)).rejects.toThrow(/Line 1 .* has format 2/);
});
