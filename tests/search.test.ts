import { beforeEach, expect, test } from 'vitest';
import { paths } from '#domain/paths.ts';
import { PostSearch } from '#workers/engine/search.ts';
import { postFile, yamlOf } from './support/content.ts';
import { firm } from './support/firm.ts';
import { renderedSite } from './support/site.ts';

const filler = 'Other words stand here. '.repeat(30);

const content = {
  'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }),
  'posts/agents.md': postFile(
    { title: 'Agents at work' },
    `${filler}A **prompt** [injection](/about "a > b") in Zürich. ${filler}`,
  ),
  'posts/bias.md': postFile(
    { title: 'Bias', category: 'Breach Brief' },
    '## Agents\n\nThe test of 2024 found `<b>` & agents in the Straße, and wrote down what it had seen there.\n\n| Left | Right |\n|-|-|\n| one | two |',
  ),
  'posts/best.md': postFile(
    { title: 'Best of all', tags: 'Law' },
    'A prompt answer. %%confidential%%',
  ),
  'posts/hidden.md': postFile({ unlisted: 'true' }, 'A secret about agents.'),
  'fr/posts/agents.md': '---\ntitle: Agents au travail\n---\n\nL’évaluation du cœur.',
};

let site: Awaited<ReturnType<typeof renderedSite>>;
beforeEach(async () => {
  site ??= await renderedSite(content);
});

const shardsOf = ({ text }, prefix = ''): string[] =>
  JSON.parse(text(prefix + paths.search)).shards;

function find(query: string, { prefix = '', category = '', limit = 10 } = {}) {
  const search = new PostSearch();
  for (const shard of shardsOf(site, prefix)) search.add(JSON.parse(site.text(shard)));
  return search.find({ query, category, limit });
}

const slugs = (query: string, options = {}) => find(query, options).hits.map(({ slug }) => slug);

test.each([
  ['agents', ['agents', 'bias']],
  ['PROMPT, injection!', ['agents']],
  ['inject', ['agents']],
  ['prompt in', ['agents']],
  ['injection z', ['agents']],
  ['bi', ['bias']],
  ['zurich', ['agents']],
  ['Zuerich', ['agents']],
  ['Zu\u0308rich', ['agents']],
  ['strasse', ['bias']],
  ['injction', ['agents']],
  ['injektion', ['agents']],
  ['injectoin', ['agents']],
  ['injetci', ['agents']],
  ['prompt innjection', ['agents']],
  ['two', ['bias']],
  ['law', ['best']],
  // A word that is there is not taken for a typo of "best".
  ['test', ['bias']],
  ['injktoin', []],
  ['2025', []],
  ['injection 9', []],
  ['secret', []],
  ['confidential', []],
  ['href', []],
  ['?! (', []],
  ['constructor __proto__', []],
])('"%s" finds %j', (query, expected) => {
  expect(slugs(query)).toEqual(expected);
});

test('a language finds its own words, and the original’s where it has none', () => {
  expect(slugs('evaluation coeur', { prefix: '/fr' })).toEqual(['agents']);
  expect(slugs('injection', { prefix: '/fr' })).toEqual([]);
  expect(slugs('bias', { prefix: '/fr' })).toEqual(['bias']);
  expect(slugs('evaluation')).toEqual([]);
});

test('the passage is the text around the match, as it was written', () => {
  const [{ passage }] = find('zurich injektion').hits;
  expect(passage).toEqual([
    expect.stringMatching(/^… \w.{50,80} A prompt $/),
    'injection',
    ' in ',
    'Zürich',
    expect.stringMatching(/^\. Other .{100,170}\S …$/),
  ]);
  const [titled, other] = find('agents').hits;
  expect(titled.title).toEqual(['', 'Agents', ' at work']);
  expect(other.passage.slice(0, 2)).toEqual(['The test of 2024 found <b> & ', 'agents']);
});

test('a category and a limit narrow the hits, and the rest are counted', () => {
  expect(find('agents', { category: 'Breach Brief' })).toMatchObject({ total: 1, elsewhere: 1 });
  expect(find('agents', { limit: 1 })).toMatchObject({ total: 2, hits: [{ slug: 'agents' }] });
});

test.each(['Ueberpruefung', 'Pruef', 'bewertung', 'ISO42001'])(
  'German words are found by "%s"',
  (query) => {
    const search = new PostSearch();
    const text = 'Die Überprüfung der Risikobewertung nach ISO 42001 ist eine Prüfung.';
    search.add([{ slug: 'a', text, category: '', title: '', tags: [] }]);
    expect(search.find({ query, limit: 10 }).total).toBe(1);
  },
);

test('a whole word outranks one that only begins so, and equals keep one order', () => {
  const post = (slug, text) => ({ slug, text, category: '', title: '', tags: [] });
  const search = new PostSearch();
  search.add([post('b', 'Auditors'), post('a', 'Auditing'), post('c', 'Audit')]);
  const { hits } = search.find({ query: 'audit', limit: 10 });
  expect(hits.map(({ slug }) => slug)).toEqual(['c', 'a', 'b']);
});

test('an edited post changes one shard, and not the list of posts', async () => {
  const posts = Object.fromEntries(
    Array.from({ length: 33 }, (_, index) => [`posts/${index}.md`, postFile()]),
  );
  const before = await renderedSite(posts);
  const after = await renderedSite({ ...posts, 'posts/7.md': postFile({}, 'Other text.') });
  expect(shardsOf(after)).toHaveLength(2);
  expect(shardsOf(after).filter((shard) => !shardsOf(before).includes(shard))).toHaveLength(1);
  expect(after.text('data/insights/blog.json')).toBe(before.text('data/insights/blog.json'));
});
