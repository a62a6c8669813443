import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answered, type System } from '#domain/self-assessment/system.ts';
import {
  amendResult,
  deleteResult,
  keepResult,
  parseSaved,
  startAgain,
  type Saved,
} from '#features/assessment/self/saved.ts';
import { answersFrom, boughtCvRanker } from './support/answers.ts';

const nothing = parseSaved(null);
const codes = ({ results }: Saved) => results.map(({ code }) => code);
const system = (letters: string): System => ({ name: '', ticked: [], risk: answersFrom(letters) });
const [bot, ranker] = [system('ccaaaa N--NNN'), system('abbcac YY-YYY')];

/** As after the last question. */
const finish = (saved: Saved, given: System) =>
  keepResult({ ...saved, draft: { ...given, at: { risk: 'finished' } } }, given, 'risk');

describe('what version 1 saved', () => {
  const stored = JSON.parse(readFileSync('e2e/fixtures/saved-answers-v1.json', 'utf8'));
  const open = (changes: object) => parseSaved(JSON.stringify({ ...stored, ...changes }));

  test('opens at the same question, and its result is listed', () => {
    expect(open({})).toEqual({
      draft: { ...system('abbcca PYNYuY'), at: { risk: '7' } },
      results: [{ code: '1.abbccaPYNYuY' }],
    });
    expect(open({ current: 12 }).draft.at).toEqual({ risk: 'finished' });
  });

  test.each([{ 1: 'c' }, { ...stored.answers, 1: 'Y' }])('gives no result for %j', (answers) => {
    const { draft, results } = open({ answers, current: 12 });
    expect([answered(draft).risk, results]).toEqual([undefined, []]);
  });
});

test.each(['{', 'null', '[]', '{"version":2}', '{"version":2,"draft":{"name":7},"results":[]}'])(
  '%s counts as nothing saved',
  (text) => expect(parseSaved(text)).toEqual(nothing),
);

test('a damaged entry costs no other', () => {
  const results = [{ code: '1.cc' }, { code: '1.ccaaaaN--NNN' }];
  expect(codes(parseSaved(JSON.stringify({ ...nothing, results })))).toEqual(['1.ccaaaaN--NNN']);
});

test('a first result outlasts Start again and a second system, and is listed once', () => {
  const saved = finish(finish(startAgain(finish(nothing, bot)), ranker), ranker);
  expect(codes(saved)).toEqual(['1.abbcacYY-YYY', '1.ccaaaaN--NNN']);
});

test('the second set of answers completes a result, and a changed answer adds one', () => {
  const both = { ...ranker, legal: boughtCvRanker };
  const completed = keepResult(finish(nothing, ranker), both, 'legal');
  expect(codes(completed)).toEqual(['2.0.0.a_b_x_b_x_a_a_x.abbcacYY-YYY']);
  expect(keepResult(completed, { ...both, risk: bot.risk }, 'risk').results).toHaveLength(2);
});

test('a changed answer removes no other system that has the same legal answers', () => {
  const [half, both] = [
    { name: '', ticked: [], legal: boughtCvRanker },
    { ...ranker, legal: boughtCvRanker },
  ];
  const listed = keepResult(keepResult(nothing, half, 'legal'), both, 'legal');
  expect(keepResult(listed, { ...both, risk: bot.risk }, 'risk').results).toHaveLength(3);
});

test('a name and ticks change a result in its place, and the draft only if it is that one', () => {
  const saved = finish(finish(nothing, bot), ranker);
  const older = amendResult(saved, bot, { ...bot, name: 'Bot', ticked: [7] });
  expect(codes(older)).toEqual(['1.abbcacYY-YYY', '2.Bot.7.0.ccaaaaN--NNN']);
  expect(older.draft).toEqual(saved.draft);
  expect(amendResult(saved, ranker, { ...ranker, name: 'CVs' }).draft.name).toBe('CVs');
});

test('a tick in a tab that has missed another’s leaves the list and the draft alike', () => {
  const ticked = amendResult(finish(nothing, bot), bot, { ...bot, ticked: [7] });
  const again = amendResult(ticked, bot, { ...bot, ticked: [8] });
  expect(again.draft.ticked).toEqual([8]);
  expect(codes(again)).toEqual(codes(finish(nothing, { ...bot, ticked: [8] })));
});

test('someone else’s result is listed once it is named, and not for a tick', () => {
  expect(codes(amendResult(nothing, bot, { ...bot, ticked: [7] }))).toEqual([]);
  expect(codes(amendResult(nothing, bot, { ...bot, name: 'Bot' }))).toEqual([
    '2.Bot.0.0.ccaaaaN--NNN',
  ]);
});

test('deleting a result leaves no copy of its answers', () => {
  const saved = finish(nothing, bot);
  expect(deleteResult(saved, bot)).toEqual(nothing);
  expect(deleteResult(startAgain(saved), bot)).toEqual(nothing);
});
