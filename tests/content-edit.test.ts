import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editFields, readBody, readFields, withBody, type Edit } from '#domain/content/edit.ts';
import { mergeTexts } from '#domain/content/merge.ts';
import { readFolder } from '#publisher/snapshot.ts';

const stock = [...readFolder('src/content')]
  .filter(([name]) => /\.(md|yaml)$/.test(name))
  .map(([name, file]) => ({ name, text: file.read().toString() }));

const partsOf = (value, path = []) => [
  { path, value },
  ...(typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) =>
        partsOf(part, [...path, Array.isArray(value) ? Number(key) : key]),
      )
    : []),
];

/** The same edit, made to plain data. */
function applied(value, edit: Edit) {
  const copy = structuredClone(value);
  const parent = edit.path.slice(0, -1).reduce((group, key) => group[key], copy);
  const key = edit.path.at(-1);
  if ('insert' in edit) parent.splice(key, 0, edit.insert);
  else if ('moveTo' in edit) parent.splice(edit.moveTo, 0, ...parent.splice(key, 1));
  else if (edit.set !== undefined) parent[key] = edit.set;
  else if (Array.isArray(parent)) parent.splice(key as number, 1);
  else delete parent[key];
  return copy;
}

describe.each(stock)('$name', ({ name, text }) => {
  const fields = readFields(name, text);

  test('is unchanged by opening and saving', () => {
    expect(editFields(name, text, { path: [], set: fields })).toBe(text);
    if (name.endsWith('.md')) expect(withBody(text, readBody(text))).toBe(text);
  });

  test('changes by one line when one word does', () => {
    const words = partsOf(fields).filter(({ value }) => typeof value === 'string');
    const step = Math.ceil(words.length / 6);
    for (const { path, value } of words.filter((_, index) => index % step === 0)) {
      const edit = { path, set: value.replace(/\p{L}+|\d+/u, 'Other') };
      const edited = editFields(name, text, edit);
      const [before, after] = [text.split('\n'), edited.split('\n')];
      expect(after).toHaveLength(before.length);
      expect(after.filter((line, index) => line !== before[index])).toHaveLength(1);
      expect(readFields(name, edited)).toEqual(applied(fields, edit));
    }
  });
});

const sample = `# About the file
name: "Firm"   # quoted
empty:
tags: [a, b]
folded: >-
  One long line that
  was wrapped by hand.

# The people
people:
- id: one
  bio: |
    First.

    Second.

# Joined in May
- id: two # for now
  links:
      - { label: Home, to: / }
      - { label: About, to: /about }
# The end`;

const edited = (edit: Edit, text = sample, name = 'a.yaml') => editFields(name, text, edit);

test.each<[string, Edit, string, string]>([
  ['keeps quotes and a remark', { path: ['name'], set: 'Ours' }, '"Firm"', '"Ours"'],
  ['fills an empty field', { path: ['empty'], set: true }, 'empty:', 'empty: true'],
  ['adds to a list on one line', { path: ['tags', 2], insert: 'c, d' }, 'b]', 'b, "c, d"]'],
  [
    'keeps wrapping',
    { path: ['folded'], set: 'One long line that was broken by hand.' },
    'wrapped',
    'broken',
  ],
  [
    'moves a remark out of a block’s way',
    { path: ['name'], set: 'A\nB' },
    '"Firm"   # quoted',
    '|-   # quoted\n  A\n  B',
  ],
  [
    'removes an entry’s first field',
    { path: ['people', 0, 'id'], set: undefined },
    'id: one\n  ',
    '',
  ],
  [
    'adds a field in a group that is missing',
    { path: ['people', 0, 'more', 'a'], set: 'b' },
    'Second.\n',
    'Second.\n  more:\n    a: b\n',
  ],
])('an edit %s', (_, edit, from, to) => {
  expect(edited(edit)).toBe(sample.replace(from, to));
});

test('a moved entry takes its comments along', () => {
  expect(edited({ path: ['people', 1], moveTo: 0 })).toMatch(
    /people:\n# Joined in May\n- id: two # for now\n.*\/about }\n\n- id: one\n.*Second.\n# The end$/s,
  );
});

test('a file from Windows keeps its mark and its line ends', () => {
  const text = '\uFEFF---\r\ntitle: Top #1: a list\r\ndate: 1.2.2025\r\n---\r\n\r\nOne\r\n';
  expect(readFields('a.md', text)).toEqual({ title: 'Top #1: a list', date: '1.2.2025' });
  expect(edited({ path: ['date'], set: '2.2.2025' }, text, 'a.md')).toBe(
    text.replace('1.2', '2.2'),
  );
  expect(withBody(text, 'One\nTwo\n')).toBe(`${text}Two\r\n`);
  expect(withBody(withBody(text, '\nOn'), '\nOne\n')).toBe(text);
});

test('two changes are merged where each was made, though another passage reads the same', () => {
  const prices = (basic, plus) => `## Basic\n\nPrice: ${basic}\n\n## Plus\n\nPrice: ${plus}\n`;
  expect(mergeTexts(prices(200, 200), prices(100, 200), prices(200, 300))).toBe(prices(100, 300));
  expect(mergeTexts(prices(200, 200), prices(100, 200), prices(150, 200))).toBeUndefined();
});

test('a file gains its first field', () => {
  const edit = { path: ['title'], set: 'A' };
  expect(edited(edit, 'Text\n', 'a.md')).toBe('---\ntitle: A\n---\n\nText\n');
  expect(edited(edit, '# Nothing yet')).toBe('# Nothing yet\ntitle: A\n');
});

test('any series of edits reads back as made, and keeps the comments between fields', () => {
  const unit = fc.constantFrom(...'ab #:-"\'\\[]{},|>&*!é\n'.split(''));
  const words = fc.string({ unit, maxLength: 8 }).map((text) => text.replace(/^\s+$/, ''));
  const value = fc.oneof(
    words,
    words,
    fc.array(words),
    fc.record({ a: words, b: fc.array(words) }),
  );
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat(3), value), { minLength: 1, maxLength: 5 });
  const holds = fc.property(steps, (all) => {
    let text = sample;
    for (const [pick, kind, given] of all) {
      const before = readFields('a.yaml', text);
      const parts = partsOf(before).slice(1);
      if (parts.length < 2) return;
      const { path } = parts[pick % parts.length];
      const inList = typeof path.at(-1) === 'number' && [{ insert: given }, { moveTo: 0 }][kind];
      const edit = { path, ...(inList || { set: kind === 2 ? undefined : given }) };
      text = edited(edit, text);
      expect(readFields('a.yaml', text)).toEqual(applied(before, edit));
    }
    expect(text).toMatch(/^# About the file.*# The people.*# The end$/s);
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});
