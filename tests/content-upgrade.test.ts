import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { upgradeContent } from '#cli/upgrade/command.ts';
import { escapeHtml, withoutHtml } from '#cli/upgrade/escape-html.ts';
import { allFiles } from '#publisher/places.ts';
import { folderOf, writeFiles, type Written, loadContent } from './support/content.ts';
import { spyOnFs } from './support/spies.ts';

const filesIn = (dir: string) =>
  Object.fromEntries(allFiles(dir).map((name) => [name, readFileSync(join(dir, name), 'utf8')]));

/** A content folder with nothing beside it. */
function contentOf(files: Written) {
  const dir = join(folderOf({}), 'content');
  writeFiles(dir, files);
  return dir;
}

function upgraded(files: Written) {
  const dir = contentOf(files);
  upgradeContent(dir);
  return filesIn(dir);
}

const post = (fields: string, body = 'Text.') => `---\n${fields}\n---\n\n${body}\n`;
const firmTs = { 'firm.ts': "export const firm = { name: 'Acme' };" };
const firmYaml = { 'firm.yaml': 'name: Acme\n' };

describe('format 1', () => {
  test('the folder of 1.0 becomes content that follows the firm, and is kept as it was', async () => {
    const dir = contentOf({});
    cpSync('tests/fixtures/content-v1', dir, { recursive: true });
    const before = filesIn(dir);
    expect(upgradeContent(dir)).toContain(`${dir}.before-upgrade`);
    expect(filesIn(`${dir}.before-upgrade`)).toEqual(before);

    const after = filesIn(dir);
    expect(Object.keys(after).filter((name) => name.endsWith('.ts'))).toEqual([]);
    expect(after['pages/about.yaml']).toContain('{firm.name} is an');
    const { pages, events, documents, posts } = await loadContent(dir);
    expect(pages.find(({ path }) => path === '/').sections[0].text).toContain(
      'We attack your chatbots and agents',
    );
    expect(pages.find(({ path }) => path === '/about').sections[0].text).toMatch(
      /^Plumbline is an independent/,
    );
    expect(events).toMatchObject([{ slug: 'circle-of-ai-safety-2025-10-30', sample: true }]);
    expect(documents).toMatchObject([
      { path: '/privacy-policy', updated: '2025-09-01', numbered: true },
      { path: '/terms-and-conditions', description: expect.stringContaining('Plumbline offers') },
    ]);
    expect(posts).toMatchObject([{ slug: 'breach-brief-one-dollar-suv' }]);

    expect(upgradeContent(dir)).toContain('nothing to upgrade');
    expect(filesIn(dir)).toEqual(after);
    expect(readdirSync(join(dir, '..'))).toEqual(['content', 'content.before-upgrade']);
  });

  test('each comment stays by the field or the entry that it is about', () => {
    const people = `import { type Team } from '#domain/content.ts';
// The team
export const teams = [
  /* Ask
   * Anna */
  {
    title: 'See https://example.com', // a remark
    people: [
      // { id: 'gone' },
      { id: 'a' },
    ],
  },
] satisfies Team[];
// The end`;
    expect(upgraded({ ...firmTs, 'people.ts': people })['people.yaml']).toBe(`# The team
# The end

# Ask
# Anna
- # a remark
  title: See https://example.com
  people:
    # { id: 'gone' },
    - id: a
`);
  });

  test('a legal page’s text is not taken for Markdown', () => {
    const sections = [{ title: '# One', text: '1. A *star*, <b>a tag</b> &amp; [a bracket]' }];
    const terms = `export const terms = ${JSON.stringify({ lastUpdate: '01/09/2025', sections })};`;
    expect(
      upgraded({ ...firmTs, 'pages/terms.ts': terms })['pages/terms-and-conditions.md'],
    ).toContain('## \\# One\n\n1\\. A \\*star\\*, \\<b>a tag\\</b> \\&amp; \\[a bracket\\]\n');
  });

  test('a web address in a legal page still leads where it did', () => {
    const text = 'See https://example.com/~my_rights/data_protection, or www.example.com/a_b.';
    const terms = `export const terms = ${JSON.stringify({ lastUpdate: '01/09/2025', sections: [{ title: 'One', text }] })};`;
    const files = upgraded({ ...firmTs, 'pages/terms.ts': terms });
    expect(files['pages/terms-and-conditions.md']).toContain(text);
  });

  test('a post keeps its address, and its HTML stays text', () => {
    const files = { ...firmTs, 'posts/2026-01-01-Łódź.md': post('title: A', '<b>B</b> `<i>`') };
    expect(upgraded(files)['posts/2026-01-01-Łódź.md']).toBe(
      post(
        'title: A\nslug: 2026-01-01-lodz\naliases:\n  - /insights/blog/2026-01-01-odz',
        '\\<b>B\\</b> `<i>`',
      ),
    );
  });

  test('each example of CommonMark reads, once escaped, as it did with HTML switched off', () => {
    const { tests: examples } = createRequire(import.meta.url)('commonmark-spec');
    const withHtml = unified().use(remarkParse).use(remarkGfm, { singleTilde: false });
    const render = (parser, markdown: string) =>
      String(parser().use(remarkRehype).use(rehypeStringify).processSync(markdown));
    for (const example of examples.filter(({ markdown }) => markdown.includes('<'))) {
      const markdown = example.markdown.replaceAll('→', '\t');
      expect(render(withHtml, escapeHtml(markdown)), markdown).toBe(render(withoutHtml, markdown));
    }
  });
});

describe('format 2', () => {
  test.each([
    ['# Us\nname: Acme\n', '# Us\nformat: 3\nname: Acme\n'],
    ['\uFEFF---\r\n  name:\u00A0Acme\r\n', '---\n  format: 3\n  name:\u00A0Acme\n'],
    ['{ "name": "Acme" }', '{ format: 3, "name": "Acme" }'],
    ['name: Acme\nformat: 2\n', 'name: Acme\nformat: 3\n'],
  ])('%j is given its format', (before, after) => {
    expect(upgraded({ 'firm.yaml': before })).toEqual({ 'firm.yaml': after });
  });

  test('a remark moves above its value, which stays as it was read', () => {
    const people =
      '- name: Fund # 2 AG\n  role: "A # B" # c\n  tags:\n    - one # d\n  text: |\n    e # f\n';
    const files = upgraded({
      ...firmYaml,
      'fr/people.yaml': people,
      'posts/a.md': post('title: A # b\nsubtitle: Top #1\nauthor: Anna #c'),
    });
    expect(files['fr/people.yaml']).toBe(
      '# 2 AG\n- name: Fund\n  role: "A # B" # c\n  tags:\n    # d\n    - one\n  text: |\n    e # f\n',
    );
    expect(parse(files['fr/people.yaml'])).toEqual(parse(people));
    expect(files['posts/a.md']).toBe(post('# b\ntitle: A\nsubtitle: "Top #1"\n#c\nauthor: Anna'));
  });

  test('a former address becomes an alias, unless something else has it', () => {
    const untouched = {
      'posts/2025-01-03-c.md': post('title:   Redirected'),
      'posts/2025-01-04-d.md': post('slug: chosen'),
      'posts/plain.md': '# No fields\r\n',
      'redirects.yaml': '/insights/blog/2025-01-03-c/: /about\n',
    };
    expect(
      upgraded({
        ...firmYaml,
        ...untouched,
        'posts/2025-01-01-a/index.md': '# A\n',
        'posts/2025-01-02-b.md': post('# Mine\nredirect_from: /x, /y\ncanonical: 2025-01-01-a'),
      }),
    ).toMatchObject({
      ...untouched,
      'posts/2025-01-01-a/index.md': post('aliases:\n  - /insights/blog/2025-01-01-a', '# A'),
      'posts/2025-01-02-b.md': post(
        '# Mine\nredirect_from:\n  - /x\n  - /y\n  - /insights/blog/2025-01-02-b\ncanonical: a',
      ),
    });
  });

  test('dates, further reading and translations take today’s form, and HTML stays HTML', () => {
    expect(
      upgraded({
        ...firmYaml,
        'de/pages/terms.md': post("updated: '01/09/2025'"),
        'posts/mine.md': post('slug: breach-brief-salary-bias', '<b>Bold</b>'),
        'de/posts/mine.md': post('title: Meins\nSlug: breach-brief-salary-bias'),
      }),
    ).toMatchObject({
      'de/pages/terms.md': post("updated: '01.09.2025'"),
      'posts/mine.md': post(
        'slug: breach-brief-salary-bias\nfurtherReading: responses',
        '<b>Bold</b>',
      ),
      'de/posts/mine.md': post('title: Meins'),
    });
  });

  test('an owner’s own wording follows its heading or its section, and their comment stays', () => {
    const files = upgraded({
      ...firmYaml,
      'pages/about.yaml': 'story: Once.\n',
      'messages.yaml': '# Ours\nabout:\n  story: How It Began\n  biography: Life\n',
    });
    expect(files['pages/about.yaml']).toContain('title: How It Began');
    expect(files['messages.yaml']).toBe('# Ours\nsections:\n  biography: Life\n');
  });

  test('an owner’s description and heading reach a page that is stock, or has no translation', () => {
    const files = upgraded({
      ...firmYaml,
      'pages/about.yaml': readFileSync('src/content/pages/about.yaml', 'utf8'),
      'descriptions.yaml': 'about: Who we are\n',
      'messages.yaml': 'about:\n  story: How It Began\n',
      'fr/descriptions.yaml': 'about: Qui nous sommes\n',
      'fr/messages.yaml': 'about:\n  story: Nos débuts\n',
    });
    const words = ['', 'fr/']
      .map((prefix) => parse(files[`${prefix}pages/about.yaml`]))
      .map((page) => [page.description, page.sections.find(({ id }) => id === 'our-story').title]);
    expect(words).toEqual([
      ['Who we are', 'How It Began'],
      ['Qui nous sommes', 'Nos débuts'],
    ]);
  });

  test('a page that was left out of the site stays out', () => {
    const files = upgraded({ ...firmYaml, 'pages/old/prices.md': '# Prices\n' });
    expect(files['pages/old/prices.md']).toBe(post('draft: true', '# Prices'));
  });

  test('a file that the folder only links to is left as it was', () => {
    const elsewhere = folderOf(firmYaml);
    const dir = contentOf({ 'palette.yaml': '' });
    symlinkSync(join(elsewhere, 'firm.yaml'), join(dir, 'firm.yaml'));
    upgradeContent(dir);
    expect(filesIn(dir)['firm.yaml']).toContain('format: 3');
    expect(filesIn(elsewhere)).toEqual(firmYaml);
  });
});

test.each<[Written, RegExp]>([
  [{ 'firm.ts': "export const firm = {\n  name: 'O'Neil',\n};" }, /firm\.ts:2: .*missing quote/],
  [{ 'firm.ts': 'export const firm = {\n  name: Acme,\n};' }, /firm\.ts:2: Acme is not defined/],
  [{ 'firm.ts': 'export const ours = {};' }, /firm\.ts: .*`export const firm`/],
  [
    { ...firmTs, 'palette.ts': "import { a } from '#domain/gone.ts';\nexport const palette = a;" },
    /palette\.ts: .*Write out the values/,
  ],
  [{ ...firmTs, ...firmYaml }, /firm\.ts: firm\.yaml holds the same part/],
  [{ ...firmYaml, 'posts/a.md': post('date: 1\ndate: 2') }, /a\.md:3: .*each field once/],
  [{ ...firmYaml, 'posts/a.md': Uint8Array.of(0xe9) }, /a\.md: .*UTF-8/],
  [{ 'firm.yaml': 'name: A\nemail: b: c\n' }, /firm\.yaml:2: write this line/],
  [{ 'firm.yaml': 'format: 99\n' }, /install a newer one/],
  [{ 'notes.txt': '' }, /no firm\.yaml or firm\.ts here/],
])('a mistake is named, and nothing is changed: %#', (files, message) => {
  const dir = contentOf(files);
  const before = filesIn(join(dir, '..'));
  expect(() => upgradeContent(dir)).toThrow(message);
  expect(filesIn(join(dir, '..'))).toEqual(before);
});

test('if the swap fails halfway, the old folder is put back', () => {
  const dir = contentOf(firmYaml);
  const rename = renameSync;
  spyOnFs('renameSync')
    .mockImplementationOnce(rename)
    .mockImplementationOnce(() => {
      throw new Error('EBUSY');
    });
  expect(() => upgradeContent(dir)).toThrow(/Nothing was changed.*EBUSY/s);
  expect(filesIn(join(dir, '..'))).toEqual({ 'content/firm.yaml': 'name: Acme\n' });
});

describe('translations', () => {
  test('entries get ids by position, and no other line changes', () => {
    const after = upgraded({
      ...firmYaml,
      'menus.yaml':
        'header:\n  # First\n  - label: Our team\n    to: /about\n  - { label: Our team, to: / }\n',
      'fr/menus.yaml': 'header:\n- label: Équipe\n- {label: Accueil}\n',
      'de/menus.yaml': 'header:\n  - label: Team\n',
    });
    expect(after).toMatchObject({
      'menus.yaml':
        'header:\n  # First\n  - id: our-team\n    label: Our team\n    to: /about\n  - { id: our-team-2, label: Our team, to: / }\n',
      'fr/menus.yaml':
        'header:\n- id: our-team\n  label: Équipe\n- {id: our-team-2, label: Accueil}\n',
      'de/menus.yaml': 'header:\n  - label: Team\n',
    });
  });

  test('are taken as current, but for a stock one whose original is no longer stock', () => {
    const quote = (name, title, quote) =>
      `- { id: security, name: ${name}, title: ${title}, quote: ${quote} }`;
    const after = upgraded({
      ...firmYaml,
      'testimonials.yaml': quote('A Client', 'Financial services', 'Good.'),
      'fr/testimonials.yaml': quote(
        'Responsable de la sécurité de l’information',
        'Services financiers',
        'Bien.',
      ),
    });
    const [, ...lines] = after['translations.jsonl']
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ field, stale }) => [field, stale])).toEqual([
      ['[security].name', true],
      ['[security].quote', undefined],
      ['[security].title', undefined],
    ]);
  });
});
