import { afterEach, describe, expect, test, vi } from 'vitest';
import { cachedSampleReport, drawSampleReport } from '#publisher/specimen/sample-report.ts';
import { specimen as schema } from '#domain/content/specimen.ts';
import { contentWith, firm, palette, yamlOf } from './support/content.ts';
import { english } from './support/messages.ts';
import { layoutFaults, readPdf } from './support/pdf.ts';
import { finding, specimenWith, written } from './support/specimen.ts';

const content = { messages: english, firm, palette, specimen: specimenWith() };

const sentencesIn = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(sentencesIn) : [value as string];

describe('the specimen', async () => {
  const pdf = await readPdf(await drawSampleReport(content));

  test('prints all that the owner wrote, and says "Sample" on every page', () => {
    const worded = sentencesIn(written).filter((value) => /[A-Z]/.test(value));
    expect(worded.filter((sentence) => !pdf.text.includes(sentence))).toEqual([]);
    for (const { text } of pdf.pages) expect(text).toMatch(/are fictional\..* Sample$/);
    expect(layoutFaults(pdf)).toEqual([]);
  });

  test('counts its summary from the findings', () => {
    expect(pdf.pages[0]?.text).toContain(
      'Findings 2 From 1,200 attempts Highest severity 9/10 Critical Fixed at the retest 1 of 2 1 finding remains',
    );
    expect(pdf.text).toContain('F2 It is rude 4/10 Medium Open');
  });

  test('has a bookmark for each section and finding', () => {
    expect(pdf.bookmarks).toEqual([
      'Concierge 1.0',
      'Summary for the Board',
      '  What the board should decide',
      'Scope',
      'Method',
      'Findings',
      '  Attempts that succeeded, before and after the fixes',
      '  What was tested, and what held',
      '  F1: It names other guests',
      '  F2: It is rude',
      'Severity Scale',
      'Limits of This Report',
    ]);
  });

  test('runs words longer than a page on to the next, and loses none', async () => {
    const text = 'A long account follows here. '.repeat(200);
    const specimen = specimenWith({
      scope: [{ label: 'System', text }],
      method: [{ title: 'Attack', text }],
      findings: [{ ...finding, transcript: [{ from: 'Bot', text }], fix: [text] }],
    });
    const long = await readPdf(await drawSampleReport({ ...content, specimen }));
    expect(long.text.match(/follows/g)).toHaveLength(800);
    expect(layoutFaults(long)).toEqual([]);
  });

  test.each([
    [{ score: '11' }, 'score', 'from 0 to 10'],
    [{ before: { attempts: '5', succeeded: '6' } }, 'succeeded', 'more than attempts'],
    [{ after: { attempts: '0', succeeded: '0' } }, 'attempts', 'at least 1'],
    [{ title: 'W'.repeat(161) }, 'title', 'at most 160'],
  ])('refuses a finding with %j', (change, field, remedy) => {
    const { error } = schema.safeParse({ ...written, findings: [{ ...finding, ...change }] });
    expect(error?.issues.map(({ path, message }) => [path.at(-1), message])).toEqual([
      [field, expect.stringContaining(remedy)],
    ]);
  });

  test('is read from specimen.yaml, if there is one', async () => {
    const loaded = await contentWith({ 'specimen.yaml': yamlOf(written) });
    expect(loaded.specimen).toEqual(content.specimen);
  });

  test('is drawn again when its words change', async () => {
    await cachedSampleReport(content);
    const specimen = specimenWith({ client: 'Example Hostel' });
    const { text } = await readPdf(await cachedSampleReport({ ...content, specimen }));
    expect(text).toContain('Client Example Hostel');
  });
});

test('content without a specimen gets the website check’s report', async () => {
  const { text } = await readPdf(await drawSampleReport({ messages: english, firm, palette }));
  expect(text).toContain('Example Company Report ID AIS-00000001 Generated October 1, 2025');
});

test.each([content, { messages: english, firm, palette }])(
  'the file is the same in any year and time zone (%#)',
  async (given) => {
    const first = await drawSampleReport(given);
    vi.setSystemTime(new Date(2040, 0, 1));
    vi.stubEnv('TZ', 'Pacific/Auckland');
    expect((await drawSampleReport(given)).equals(first)).toBe(true);
  },
);

test('a long firm name in any script is on every page', async () => {
  const name = `監査 ${'Łódź Assurance '.repeat(6).trim()}`;
  const pdf = await readPdf(
    await drawSampleReport({ messages: english, firm: { ...firm, name }, palette }),
  );
  expect(layoutFaults(pdf)).toEqual([]);
  for (const { text, pictures } of pdf.pages) {
    expect(text).toContain(name);
    expect(pictures).toBe(1);
  }
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});
