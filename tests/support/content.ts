// Content folders for tests: the site's page copy, with a firm, people and posts of their own.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import type { Conference, Person, Testimonial } from '#domain/content.ts';
import { check, checkOrThrow } from '#publisher/content/check.ts';
import { describeProblem, isError } from '#publisher/content/problems.ts';
import { allFiles } from '#publisher/places.ts';
import { fileOf, readSnapshot } from '#publisher/snapshot.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { firm, palette } from './firm.ts';

export type Written = Record<string, string | Uint8Array>;

export { firm, palette };

export const person = (id: string, changes: object = {}): Person => ({
  id,
  name: `Person ${id}`,
  company: 'Partner',
  linkedin: `https://go.fixture-firm.ch/people/${id}`,
  ...changes,
});

export const testimonial: Testimonial = { id: 'a', name: 'Client', title: 'Buyer', quote: 'Good.' };

export const event: Conference = {
  name: 'Open Evening',
  ended: false,
  date: '30.10.2025',
  starts: '17:00',
  ends: '19:30',
  timeZone: 'Europe/Zurich',
  venue: 'Hall 1, Zürich',
  registerUrl: 'https://go.fixture-firm.ch/register',
  summary: 'Talks',
  about: 'Some talks.',
  announcement: { product: 'our service', text: 'News.' },
  speakers: [{ name: 'Speaker', role: 'Guest' }],
  agenda: [{ time: '17:00', icon: 'mic', title: 'Talk', description: 'A talk.' }],
};

export const yamlOf = (value: unknown) => stringify(value, { aliasDuplicateObjects: false });

export const peopleFile = (...people: Person[]) => yamlOf([{ title: 'Team', people }]);

export function postFile(changes: Record<string, string | undefined> = {}, body = 'Some text.') {
  const fields = {
    title: 'A title',
    subtitle: 'A subtitle',
    category: 'Blog',
    date: '01.02.2025',
    tags: '[Agents]',
    authors: '[one]',
    ...changes,
  };
  const lines = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `---\n${lines.map((line) => line.join(': ')).join('\n')}\n---\n\n${body}\n`;
}

export function writeFiles(dir: string, files: Written) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), data);
  }
}

/** A folder that lasts as long as the test. */
export function folderOf(files: Written) {
  const dir = mkdtempSync(join(tmpdir(), 'site-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFiles(dir, files);
  return dir;
}

const stock = (names: string[]): Written =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join('src/content', name))]));

export const stockPages = stock(allFiles('src/content/pages').map((name) => `pages/${name}`));

const stockLists = stock(['audiences.yaml', 'descriptions.yaml']);

/** With only the two pages that every site has, it is much quicker to check and to publish. */
export function smallFolder(files: Written = {}) {
  return folderOf({
    ...stockLists,
    'pages/home.yaml': 'title: Home\nsections: [type: posts]\n',
    'pages/privacy-policy.md': '# Privacy\n',
    'firm.yaml': yamlOf(firm),
    'palette.yaml': yamlOf(palette),
    'people.yaml': peopleFile(person('one'), person('two'), person('three')),
    'testimonials.yaml': yamlOf([testimonial]),
    'events/open.yaml': yamlOf(event),
    'covers/placeholder.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 90" color="#000000"><path d="M0 0h160v90H0z" fill="currentColor"/></svg>',
    ...files,
  });
}

export const contentFolder = (files: Written = {}) => smallFolder({ ...stockPages, ...files });

export const snapshotOf = (contentDir: string) => readSnapshot({ contentDir, publicDir: 'public' });

/** One language of a sound folder, by default its first. */
export async function loadContent(dir: string, language?: string) {
  const { contents, problems } = await checkOrThrow(snapshotOf(dir), { today: new Date() });
  const content = contents.find((each) => each.language === language) ?? contents[0];
  return { ...content, warnings: problems };
}

/** The check's result. Its `lines` are the problems as printed, named from the content folder. */
export async function checked(
  files: Written,
  { publicFiles = {}, today = new Date(), siteUrl = '' } = {},
) {
  const dir = contentFolder(files);
  const snapshot = snapshotOf(dir);
  for (const [name, text] of Object.entries<string>(publicFiles))
    snapshot.public.set(name, fileOf(`public/${name}`, Buffer.from(text)));
  const result = await check(snapshot, { today, siteUrl });
  const lines = result.problems.map((each) => describeProblem(each).replace(`${dir}/`, ''));
  return { ...result, dir, lines };
}

export const contentWith = (files: Written = {}) => loadContent(contentFolder(files));

/** The lines under an OwnerError's heading; none when the work succeeds. */
export async function complaintsOf(work: Promise<unknown>) {
  try {
    await work;
    return [];
  } catch (error) {
    if (!(error instanceof OwnerError)) throw error;
    return error.message.split('\n  ').slice(1);
  }
}

/** What stops the build, with each file named from the content folder. */
export async function mistakesIn(files: Written) {
  const { problems, lines } = await checked(files);
  return lines.filter((_, index) => isError(problems[index]));
}
