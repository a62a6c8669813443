import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';
import {
  checked,
  complaintsOf,
  contentFolder,
  firm,
  postFile,
  yamlOf,
  type Written,
  loadContent,
} from './support/content.ts';
import { renderedSite } from './support/site.ts';
import { french } from './support/messages.ts';

const inLanguage = (language: string, files: Written) =>
  loadContent(
    contentFolder({
      'firm.yaml': yamlOf({ ...firm, languages: `en, ${language.toUpperCase()}` }),
      ...files,
    }),
    language,
  );

test('a translation gives only its words, and what has none is listed', async () => {
  const content = await inLanguage('fr', {
    'fr/firm.yaml': 'tagline: Deux mesures.',
    'posts/a.md': postFile(),
    'posts/b.md': postFile(),
    'fr/posts/a.md': '---\ntitle: Un titre\n---\n\nDu texte.\n',
    'fr/posts/c.md': '',
  });
  expect(content.firm).toMatchObject({ tagline: 'Deux mesures.', email: firm.email });
  expect(content.posts).toMatchObject([
    { title: 'Un titre', date: '2025-02-01' },
    { title: 'A title' },
  ]);
  expect(content.untranslated).toEqual(expect.arrayContaining(['posts/b.md', 'events/open.yaml']));
  expect(content.untranslated.join()).not.toMatch(/firm|palette|posts\/a/);
  expect(content.warnings).toMatchObject([{ file: expect.stringMatching(/fr.posts.c\.md$/) }]);
});

test('a draft translation is a missing one, and the original decides a post’s address and day', async () => {
  const files = {
    'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }),
    'posts/a.md': postFile({}, '[B](b.md)'),
    'posts/b.md': postFile({ slug: 'bee' }),
    'fr/posts/a.md': postFile({ title: 'Brouillon', draft: 'true' }),
    'fr/posts/b.md': '---\nslug: bee\ndate: 01.01.2999\n---\n\n# Un titre\n\nDu texte.',
  };
  const { contents, lines } = await checked(files);
  expect(contents[1].posts).toMatchObject([
    { title: 'A title' },
    { title: 'Un titre', slug: 'bee', date: '2025-02-01' },
  ]);
  expect(contents[1].untranslated).toContain('posts/a.md');
  expect(lines).toEqual([
    'fr/posts/b.md:3: a translation cannot have its own date: remove this line.',
  ]);

  const { problems } = await checked({ ...files, 'fr/posts/b.md': postFile({ slug: 'abeille' }) });
  expect(problems).toMatchObject([{ severity: 'error', line: 8, field: 'slug', language: 'fr' }]);
});

test('the folder of a language that is not listed is named once', async () => {
  const { problems, lines } = await checked({ 'it/firm.yaml': '', 'it/posts/a.md': '' });
  expect(lines).toEqual([expect.stringContaining('it: this folder is left out')]);
  expect(problems[0].severity).toBe('note');
});

test.each([
  ['it', {}, 'it/messages.yaml: shell is missing.'],
  ['fr', { shell: { copyright: '© {year}' } }, 'shell.copyright must be text with {firm} {year}.'],
  ['fr', { shell: { clsoe: 'Fermer' } }, 'shell.clsoe is not a message: check its name.'],
])(
  'a missing message or placeholder stops the build (%#)',
  async (language, messages, expected) => {
    const files = { [`${language}/messages.yaml`]: yamlOf(messages) };
    expect((await complaintsOf(inLanguage(language, files))).join('\n')).toContain(expected);
  },
);

test('an owner adds a language with a copy of a stock file in the content folder', async () => {
  const copy = readFileSync('src/messages/fr.yaml', 'utf8');
  expect((await inLanguage('it', { 'it/messages.yaml': copy })).messages).toEqual(french);
});

test('an owner can correct one message', async () => {
  const { messages } = await inLanguage('de', {
    'de/messages.yaml': 'reviewed: true\nshell:\n  close: Zu',
  });
  expect(messages.shell).toMatchObject({ close: 'Zu', language: 'Sprache' });
});

test.each([
  ['en', 'display.en', 'üéß'],
  ['fr', 'display', 'œ«»'],
  ['de', 'display', '«»„'],
])('the heading face has every letter that is used in %s', async (language, cut, expected) => {
  const face = readFileSync(`src/ui/fonts/${cut}.woff2`);
  const sizeWith = async (letters) =>
    (await subsetFont(face, letters, { targetFormat: 'sfnt' })).length;
  const lacking = await sizeWith('語');
  const { messages, pages, posts } = await loadContent('src/content', language);
  const text = JSON.stringify([messages, pages, posts.map(({ title }) => title)]);
  for (const letter of new Set((text + expected).match(/[^\P{L}A-Za-z]|[«»„’]/gu))) {
    expect(await sizeWith(letter), letter).toBeGreaterThan(lacking);
  }
  expect(text).not.toContain('ß');
});

test('a redirect is repeated in each language, unless it leads to one', async () => {
  const { text } = await renderedSite({
    'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }),
    'redirects.yaml': '/en/team: /about\n/equipe: /fr/about\n',
  });
  expect(text('_redirects').match(/^\S+\w \S+/gm)).toEqual([
    '/en/team /about',
    '/equipe /fr/about',
    '/insights /insights/blog',
    '/fr/en/team /fr/about',
    '/fr/equipe /fr/about',
    '/fr/insights /fr/insights/blog',
  ]);
});
