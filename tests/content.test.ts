import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadContent } from '#publisher/content/load.ts';
import { complaintsOf, contentFolder, contentWith, mistakesIn } from './support/content.ts';
import { event, firm, palette, person, testimonial } from './support/content.ts';
import { yamlOf, peopleFile, postFile, writeFiles } from './support/content.ts';

const firmWith = (changes: object) => ({ 'firm.yaml': yamlOf({ ...firm, ...changes }) });
const eventWith = (changes: object) => ({
  'event.yaml': yamlOf({ ...event, ...changes }),
});
const quotes = (...list: object[]) => ({ 'testimonials.yaml': yamlOf(list) });

test('the site’s own content has no mistakes', async () => {
  expect(await complaintsOf(loadContent('src/content'))).toEqual([]);
});

test('copy may name the firm, and follows an edit to it', async () => {
  const dir = contentFolder({
    'pages/about.yaml': 'introduction: Write to {firm.email}\nstory: "{firm.name}"\nmotto: Motto',
  });
  expect((await loadContent(dir)).pages.about).toMatchObject({
    introduction: `Write to ${firm.email}`,
    story: firm.name,
  });
  writeFiles(dir, firmWith({ name: 'Renamed' }));
  expect((await loadContent(dir)).pages.about.story).toBe('Renamed');
});

test('values stay as typed, and a blank line parts paragraphs however the text is written', async () => {
  const { pages } = await contentWith({
    'pages/about.yaml':
      '\uFEFFintroduction: No # A remark\r\nmotto:\u00A01984\r\nstory: One\r\n  line.\r\n\r\n  Two.\r\n',
  });
  expect(pages.about).toEqual({ introduction: 'No', motto: '1984', story: 'One line.\n\nTwo.' });
});

test('a file that nothing reads earns a warning', async () => {
  const { warnings } = await contentWith({ 'testimonial.yaml': '', 'pages/home.yml': '' });
  expect(warnings.map(({ file }) => basename(file))).toEqual(['testimonial.yaml', 'home.yml']);
});

test('a site may have no testimonials and no posts', async () => {
  expect(await contentWith(quotes())).toMatchObject({ testimonials: [], posts: [] });
});

test.each([
  [firmWith({ name: undefined }), 'firm.yaml: name is missing: add it.'],
  [firmWith({ name: ' ' }), 'firm.yaml:1: name is empty'],
  [firmWith({ fax: '1' }), 'firm.yaml:8: fax is not a known field: use format, name, tagline,'],
  [firmWith({ email: 'desk' }), 'email must be an email address'],
  [firmWith({ bookingUrl: 'http://a.ch' }), 'starts with https:// (it is "http://a.ch").'],
  [firmWith({ linkedinUrl: 'javascript:alert(1)' }), 'linkedinUrl must be a full address'],
  [firmWith({ copyrightYear: '25' }), 'copyrightYear must be a four-digit year'],
  [{ 'palette.yaml': yamlOf({ ...palette, accent: '#c93' }) }, 'accent must be a colour'],
  [{ 'palette.yaml': '' }, 'palette.yaml: the file is empty'],
  [{ 'palette.yaml': '```yaml\nink: a\n```' }, 'palette.yaml:1: remove the lines of ```'],
  [eventWith({ date: '31.02.2025' }), 'event.yaml:3: date must be a real date'],
  [eventWith({ starts: '25:00' }), 'starts must be a 24-hour time'],
  [eventWith({ ends: '16:00' }), 'ends must be later in the day than starts'],
  [eventWith({ timeZone: 'Europe/Lausanne' }), 'timeZone must be a time zone'],
  [eventWith({ ended: 'soon' }), 'ended must be true or false'],
  [eventWith({ agenda: [{ ...event.agenda[0], icon: 'cat' }] }), 'agenda[1].icon must be one of'],
  [{ 'people.yaml': peopleFile(person('a'), person('a')) }, 'uses the id "a" twice'],
  [quotes(testimonial, { ...testimonial }), 'uses the id "a" twice'],
  [quotes({ ...testimonial, image: 'a.heic' }), 'image must name a JPEG, PNG'],
  [
    { ...quotes({ ...testimonial, image: 'a.jpg' }), 'photos/A.jpg': '' },
    'image must be the exact name of a file in photos/ (it is "a.jpg").',
  ],
  [
    { 'firm.yaml': Buffer.from(yamlOf({ ...firm, name: 'Zürich' }), 'latin1') },
    'firm.yaml: some letters cannot be read: save this file as plain UTF-8 text.',
  ],
])('a mistake is told once, with its file, field and remedy (%#)', async (files, expected) => {
  expect(await mistakesIn(files)).toEqual([expect.stringContaining(expected)]);
});

test.each([
  'motto: Top #1 risks',
  'motto: #c2974a',
  'motto: !Important news',
  'motto: &more to come',
  'motto: *starred',
  'motto: Note: this',
])('what YAML would drop from `%s` is refused at its line', async (line) => {
  expect(await mistakesIn({ 'pages/about.yaml': `introduction: A\n${line}\nstory: B\n` })).toEqual([
    expect.stringMatching(/^pages\/about\.yaml:2: .*"quotes"/),
  ]);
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
    'firm.yaml',
    'event.yaml',
    'posts/a.md',
  ]);
});
