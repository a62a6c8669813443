import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { listProblems } from '#publisher/content/problems.ts';
import {
  checked,
  complaintsOf,
  contentFolder,
  contentWith,
  mistakesIn,
  loadContent,
} from './support/content.ts';
import { event, firm, palette, person, testimonial } from './support/content.ts';
import { yamlOf, peopleFile, postFile, writeFiles } from './support/content.ts';

const firmWith = (changes: object) => ({ 'firm.yaml': yamlOf({ ...firm, ...changes }) });
const eventWith = (changes: object) => ({
  'events/open.yaml': yamlOf({ ...event, ...changes }),
});
const quotes = (...list: object[]) => ({ 'testimonials.yaml': yamlOf(list) });

test('the site’s own content has no problems', async () => {
  expect((await loadContent('src/content')).warnings).toEqual([]);
});

const ownPage = ({ pages }) => pages.find(({ path }) => path === '/own');

test('copy may name the firm, and follows an edit to it', async () => {
  const dir = contentFolder({
    'pages/own.yaml':
      'title: "{firm.name}"\ndescription: Write to {firm.email}\nsections: [type: posts]',
  });
  expect(ownPage(await loadContent(dir))).toMatchObject({
    title: firm.name,
    description: `Write to ${firm.email}`,
  });
  writeFiles(dir, firmWith({ name: 'Renamed' }));
  expect(ownPage(await loadContent(dir)).title).toBe('Renamed');
});

test('a post may name the firm', async () => {
  const fields = { title: 'At {firm.name}', subtitle: 'By {firm.name}' };
  const { posts } = await contentWith({ 'posts/a.md': postFile(fields, 'Ask {firm.name}.') });
  expect(posts).toMatchObject([{ title: `At ${firm.name}`, subtitle: `By ${firm.name}` }]);
  expect(JSON.stringify(posts[0].text.chapters())).toContain(`Ask ${firm.name.split(' ')[0]}`);
});

test('values stay as typed, and a blank line parts paragraphs however the text is written', async () => {
  const content = await contentWith({
    'pages/own.yaml':
      '\uFEFF# A remark\r\ntitle: No\r\nsections:\r\n- type: text\r\n  title:\u00A01984\r\n  text: One\r\n    line.\r\n\r\n    Two.\r\n',
  });
  expect(ownPage(content)).toMatchObject({
    title: 'No',
    sections: [{ title: '1984', text: 'One line.\n\nTwo.' }],
  });
});

test.each([
  ['starts', '9:30', '09:30'],
  ['starts', '9.30', '09:30'],
  ['starts', '09h30\u00A0', '09:30'],
  ['date', '15. März 2026', '2026-03-15'],
  ['date', '1er\u00A0août 2026', '2026-08-01'],
  ['date', '2 juin 2026', '2026-06-02'],
  ['date', '2 juillet 2026', '2026-07-02'],
  ['date', '15/01/2026', '2026-01-15'],
  ['date', '1/15/2026', '2026-01-15'],
  ['name', 'An\u00A0open\u00A0day', 'An open day'],
  ['registerUrl', 'https://a.ch/b\u00A0', 'https://a.ch/b'],
])('%s may be typed as %s', async (field, typed, meant) => {
  const text = `${yamlOf({ ...event, [field]: undefined })}${field}: ${typed}`;
  expect((await contentWith({ 'events/open.yaml': text })).events[0][field]).toBe(meant);
});

test('a file that nothing reads earns a warning', async () => {
  const { warnings } = await contentWith({
    'testimonial.yaml': '',
    'pages/home.yml': '',
    'blog/a.md': '',
  });
  expect(warnings.map(({ file }) => basename(file))).toEqual([
    'a.md',
    'home.yml',
    'testimonial.yaml',
  ]);
});

test('without a year of its own, the copyright has this one', async () => {
  const content = await contentWith(firmWith({ copyrightYear: undefined }));
  expect(content.firm.copyrightYear).toBe(new Date().getFullYear());
});

test('a description for no page earns a warning', async () => {
  const { lines } = await checked({ 'descriptions.yaml': 'assess: A\nservces: B' });
  expect(lines).toEqual([expect.stringContaining('descriptions.yaml:2: servces is not used')]);
});

test('a site may have no testimonials and no posts', async () => {
  expect(await contentWith(quotes())).toMatchObject({ testimonials: [], posts: [] });
});

test.each([
  [firmWith({ name: undefined }), 'firm.yaml: name is missing: add it.'],
  [firmWith({ name: ' ' }), 'firm.yaml:1: name is empty'],
  [firmWith({ fax: '1' }), 'firm.yaml:8: fax is not a known field: use format, name, tagline,'],
  [firmWith({ email: 'desk' }), 'email is "desk": it must be an email address'],
  [
    firmWith({ bookingUrl: 'http://a.ch' }),
    'bookingUrl is "http://a.ch": it must be a full address that starts with https://.',
  ],
  [firmWith({ linkedinUrl: 'javascript:alert(1)' }), 'it must be a full address'],
  [firmWith({ copyrightYear: '25' }), 'copyrightYear is "25": it must be a four-digit year'],
  [{ 'palette.yaml': yamlOf({ ...palette, accent: '#c93' }) }, 'it must be a colour'],
  [{ 'firm.yaml': '' }, 'firm.yaml: the file is empty'],
  [{ 'palette.yaml': '' }, 'palette.yaml: the file is empty'],
  [
    { 'palette.yaml': '```yaml\nink: a\n```' },
    'palette.yaml:1: the fields are fenced in: remove the lines of ```',
  ],
  [
    eventWith({ date: '31.02.2025' }),
    'events/open.yaml:3: date is "31.02.2025": it must be a real date',
  ],
  [eventWith({ starts: '25:00' }), 'it must be a 24-hour time'],
  [eventWith({ ends: '16:00' }), 'it must be later in the day than starts'],
  [eventWith({ timeZone: 'Europe/Lausanne' }), 'it must be a time zone'],
  [eventWith({ ended: 'soon' }), 'it must be true or false'],
  [
    eventWith({ agenda: [{ ...event.agenda[0], icon: 'cat' }] }),
    'agenda[1].icon is "cat": it must be one of',
  ],
  [{ 'people.yaml': peopleFile(person('a'), person('a')) }, 'uses the id "a" twice'],
  [quotes(testimonial, { ...testimonial }), 'uses the id "a" twice'],
  [
    { ...quotes({ ...testimonial, image: 'a.jpg' }), 'photos/a.jpg': 'text' },
    'testimonials.yaml:5: the picture "a.jpg" is damaged',
  ],
  [
    { ...quotes({ ...testimonial, image: 'a.jpg' }), 'photos/A.jpg': '' },
    'testimonials.yaml:5: the picture "a.jpg" is missing: put a file of exactly that name in photos/.',
  ],
  [
    { 'firm.yaml': Buffer.from(yamlOf({ ...firm, name: 'Zürich' }), 'latin1') },
    'firm.yaml: some letters cannot be read: save this file as UTF-8 text.',
  ],
])('a mistake is told once, with its file, field and remedy (%#)', async (files, expected) => {
  expect(await mistakesIn(files)).toEqual([expect.stringContaining(expected)]);
});

test.each([
  'description: Top #1 risks',
  'description: Fund # 2 AG',
  'description: # 1 in town',
  'description: #c2974a',
  'description: !Important news',
  'description: &more to come',
  'description: *starred',
  'description: Note: this',
])('what YAML would drop from `%s` is refused at its line', async (line) => {
  expect(
    await mistakesIn({ 'pages/own.yaml': `title: A\n${line}\nsections: [type: posts]\n` }),
  ).toEqual([expect.stringMatching(/^pages\/own\.yaml:2: .*"quotes"/)]);
});

test.each([
  [undefined, 'run `plumbline upgrade`'],
  [2, 'run `plumbline upgrade`'],
  [4, 'install a newer plumbline package'],
])('a folder in format %s stops with one line', async (format, cure) => {
  const files = { ...firmWith({ format, email: 'wrong' }), 'palette.yaml': '' };
  expect(await mistakesIn(files)).toEqual([expect.stringContaining(cure)]);
});

test('a folder of TypeScript files stops with one line', async () => {
  expect(await complaintsOf(loadContent('tests/fixtures/content-v1'))).toEqual([
    expect.stringMatching(/firm\.ts: .*run `plumbline upgrade`/),
  ]);
});

test('a deleted file is named', async () => {
  const dir = contentFolder();
  rmSync(join(dir, 'palette.yaml'));
  await expect(loadContent(dir)).rejects.toThrow('palette.yaml: this file is missing');
  writeFiles(dir, { 'Palette.yml': '' });
  await expect(loadContent(dir)).rejects.toThrow('give Palette.yml this name');
});

test('mistakes in several files are told together', async () => {
  const mistakes = await mistakesIn({
    ...firmWith({ email: '' }),
    ...eventWith({ venue: ' ' }),
    'posts/a.md': postFile({ title: undefined }),
  });
  expect(mistakes.map((line) => line.split(':')[0])).toEqual([
    'events/open.yaml',
    'firm.yaml',
    'posts/a.md',
  ]);
});

test('a remark may follow a value that is not words', async () => {
  const remarks =
    'timeZone: Europe/Zurich # ours\nlanguages: en # for now\ncategories:\n  - key: news # in posts\n    label: "No. # 1" # quoted\n    dated: false #hides\n    # label: Other\n';
  const content = await contentWith({ 'firm.yaml': yamlOf(firm) + remarks });
  expect(content.firm.categories).toEqual([{ key: 'news', label: 'No. # 1', dated: false }]);
});

test.each([
  [
    'people.yaml',
    '- title: Team\n  people:\n    - { id: a, name: Doe, Jane, company: B }',
    3,
    'a comma cuts',
  ],
  ['people.yaml', '- title: Team\n  title: Board', 2, 'this field is given twice'],
  ['people.yaml', '- title: Team\n---\n- title: Board', 2, 'this line ends the fields'],
  ['people.yaml', '- title: We are\n    #1 in town', 1, '[1].title is cut off'],
  ['people.yaml', '- title: “Team: ours”', 1, 'curly quotes'],
  ['people.yaml', '- title: “Team #1”', 1, 'curly quotes'],
  ['people.yaml', '- title: {firm.name}', 1, 'this line cannot be read'],
  ['posts/a.md', postFile().replaceAll('---', '—'), 1, 'the fields open with a long dash'],
  ['messages.yaml', 'shell:\n  close: Door # 2', 2, 'shell.close is cut off'],
  ['posts/a.md', postFile({ title: 'Fund # 2 AG' }), 2, 'title is cut off'],
  ['posts/a.md', postFile({ tags: '\n  - Top #1 risks' }), 6, 'tags[1] is cut off'],
])('words that %s would lose are refused at their line (%#)', async (name, text, line, said) => {
  expect(await mistakesIn({ [name]: text })).toEqual([
    expect.stringContaining(`${name}:${line}: ${said}`),
  ]);
});

test('a problem is data, and a mistake in an original is not told again of its translation', async () => {
  const { problems, contents, dir } = await checked({
    ...firmWith({ languages: ['en', 'fr', 'de'] }),
    ...eventWith({ starts: '25:00' }),
    ...quotes(testimonial, { ...testimonial, id: 'b' }),
    'fr/events/open.yaml': 'summary: Des exposés',
    'fr/testimonials.yaml': '- id: b # a remark\n  quote: " "\n- id: a\n  quote: Bien.',
  });
  expect(contents).toBeUndefined();
  expect(problems).toEqual([
    {
      severity: 'error',
      file: join(dir, 'events/open.yaml'),
      line: 4,
      field: 'starts',
      cause: 'starts is "25:00"',
      cure: 'it must be a 24-hour time such as 09:30',
    },
    {
      severity: 'error',
      file: join(dir, 'fr/testimonials.yaml'),
      line: 2,
      field: '[1].quote',
      language: 'fr',
      cause: '[1].quote is empty',
      cure: 'write something',
    },
  ]);
});

test('many problems with one cure are printed as a group', () => {
  const many = (count: number, cause: (index: number) => string, cure: string) =>
    Array.from({ length: count }, (_, index) => ({
      file: `${index}.md`,
      cause: cause(index),
      cure,
    }));
  const lines = listProblems('Heading', [
    ...many(500, () => 'it is old', 'renew it'),
    ...many(4, (index) => `${index} is lost`, 'find it'),
    ...many(1, () => 'it is odd', 'look'),
  ]).split('\n');
  expect(lines).toHaveLength(29);
  expect([...lines.slice(1, 3), ...lines.slice(22, 25), lines.at(-1)]).toEqual([
    '  In 500 places, it is old: renew it.',
    '    0.md',
    '    and 480 more.',
    '  For each of these 4, find it.',
    '    0.md: 0 is lost.',
    '  0.md: it is odd: look.',
  ]);
});

test('a second check tells the same problems, and follows an edit', async () => {
  const dir = contentFolder({
    'posts/a.md': postFile({ layout: 'post' }, '![A](https://example.com/a.png)'),
  });
  const { warnings } = await loadContent(dir);
  expect(warnings).toHaveLength(2);
  expect((await loadContent(dir)).warnings).toEqual(warnings);
  writeFiles(dir, { 'posts/a.md': postFile({ title: 'Another' }) });
  expect(await loadContent(dir)).toMatchObject({ posts: [{ title: 'Another' }], warnings: [] });
});
