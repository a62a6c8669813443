import { describe, expect, test } from 'vitest';
import { loadContent, type PostSource } from '#tools/content/load.ts';
import { compileMarkdown } from '#tools/content/posts/markdown.ts';
import { readPosts } from '#tools/content/posts/read.ts';
import { misstatesReadingTime } from '#tools/content/posts/reading-time.ts';
import { relatedTo } from '#tools/content/posts/related.ts';
import { describeProblem, Problems } from '#tools/content/problems.ts';
import { contentFolder, postFile, type Written } from './support/content.ts';

function read(files: Written) {
  const dir = contentFolder(files);
  const problems = new Problems();
  const posts = readPosts(dir, ['one', 'two', 'three'], problems);
  return {
    posts: posts.map((post) => ({ ...post, file: '' })),
    mistakes: problems.errors.map((problem) =>
      describeProblem(problem).replace(`${dir}/posts/`, ''),
    ),
  };
}

const readOne = (text: string | Uint8Array) => read({ 'posts/a.md': text });

const compile = (markdown: string) => compileMarkdown(markdown, (message) => expect.fail(message));

describe('front matter', () => {
  test('gives the post, with defaults for what it leaves out', () => {
    expect(read({ 'posts/Zürich’s Post.md': postFile({ title: '1984' }) }).posts).toEqual([
      {
        file: '',
        slug: 'zurichs-post',
        canonical: 'zurichs-post',
        title: '1984',
        subtitle: 'A subtitle',
        category: 'Blog',
        date: '01.02.2025',
        tags: ['Agents'],
        authors: ['one'],
        cover: 'placeholder.svg',
        unlisted: false,
        sections: [{ type: 'paragraph', content: ['Some text.'] }],
      },
    ]);
  });

  test.each([
    ['CRLF', postFile().replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${postFile()}`],
    ['blank lines first', `\n \n${postFile()}`],
    ['a category in small letters', postFile({ category: 'blog' })],
    ['an ISO date', postFile({ date: '2025-02-01' })],
    ['a date without zeros', postFile({ date: '1.2.2025' })],
    ['a single author', postFile({ authors: undefined, author: 'one' })],
    ['tags without brackets', postFile({ tags: 'Agents, Agents' })],
    ['an empty optional field', postFile({ cover: '', draft: 'false' })],
  ])('with %s gives the same post', (_, text) => {
    expect(readOne(text)).toEqual({ posts: readOne(postFile()).posts, mistakes: [] });
  });

  test.each([
    [postFile({ title: undefined }), 'a.md: title is missing: add it.'],
    [postFile({ category: undefined }), 'a.md: category is missing: add it.'],
    [postFile({ date: '31.02.2025' }), 'a.md: date must be a real date'],
    [postFile({ date: '01/02/2025' }), 'yyyy-mm-dd (it is "01/02/2025").'],
    [postFile({ category: 'News' }), 'a.md: category must be one of Blog, Breach Brief'],
    [
      postFile({ authors: '[nobody]' }),
      'a.md: authors[1] must be an id from people.yaml: one, two',
    ],
    [postFile({ authors: '[one, two, three]' }), 'a.md: authors must name one or two people'],
    [postFile({ cover: 'lost.svg' }), 'a.md: cover must be the exact name of a file in covers/'],
    [postFile({ readingTime: 'long' }), 'a.md: readingTime must be whole minutes'],
    [postFile({ unlisetd: 'true' }), 'a.md: unlisetd is not a known field'],
    [postFile({ draft: 'maybe' }), 'a.md: draft must be true or false'],
    [postFile({ slug: '../up' }), 'a.md: slug must be small letters'],
    [postFile({ slug: 'index' }), 'a.md: slug "index" cannot be an address'],
    [postFile({ canonical: 'lost' }), 'a.md: canonical must be the slug of a published post'],
    [postFile({ subtitle: 'Audits: a guide' }), 'a.md:3: write this line as `field: value`'],
    [postFile({ title: 'Risk #1' }), 'a.md: title would be cut off at its #'],
    [postFile({ title: 'A \u001B[1mtitle' }), 'a.md: title has a control character'],
    [postFile({}, ''), 'a.md: the post has no text'],
    ['Only text.', 'a.md:1: start the post with its title'],
  ])('with a mistake names the file and the field (%#)', (text, expected) => {
    expect(readOne(text).mistakes).toEqual([expect.stringContaining(expected)]);
  });
});

describe('the folder', () => {
  test('is read newest first, without drafts, however unfinished', () => {
    const { posts, mistakes } = read({
      'posts/a.md': postFile({ date: '31.12.2024' }),
      'posts/b.md': postFile({ date: '01.01.2025' }),
      'posts/c.md': postFile({ draft: 'true', title: undefined }, '> Notes'),
      'posts/.DS_Store': '',
    });
    expect([posts.map(({ slug }) => slug), mistakes]).toEqual([['b', 'a'], []]);
  });

  test('refuses a repeated slug, and a post that would be skipped for its extension', () => {
    const files = { 'posts/a.md': postFile(), 'posts/b.md': postFile({ slug: 'a' }) };
    expect(read({ ...files, 'posts/c.md.txt': postFile() }).mistakes).toEqual([
      'c.md.txt: this is not a post: end its name with .md, or move it out of posts/.',
      'b.md: slug "a" is also used by a.md: change one.',
    ]);
  });
});

describe('Markdown', () => {
  test('becomes headings, paragraphs and lists', () => {
    const markdown = '### *Why*\n\nA **b**\n`c` [d][e]\n\n- f\n\n3. g\n\n[E]: /about#team';
    expect(compile(markdown)).toEqual([
      { type: 'heading', level: 3, id: 'why', content: [{ type: 'em', content: ['Why'] }] },
      {
        type: 'paragraph',
        content: [
          'A ',
          { type: 'strong', content: ['b'] },
          ' ',
          { type: 'code', content: ['c'] },
          ' ',
          { type: 'link', href: '/about#team', content: ['d'] },
        ],
      },
      { type: 'list', content: [['f']] },
      { type: 'list', start: 3, content: [['g']] },
    ]);
  });

  test('is read the same with no-break spaces after its marks', () => {
    const plain = postFile({}, '## One\n\nTwo\n \nThree\n\n- Four\n\n1. Five');
    const pasted = plain.replace(/(?<=[:#.\n-]) /g, '\u00A0');
    expect(readOne(pasted)).toEqual({ posts: readOne(plain).posts, mistakes: [] });
  });

  test('keeps raw HTML as text', () => {
    const html = '<script>alert(1)</script> and <img src=x onerror=alert(1)>';
    expect(compile(html)).toEqual([{ type: 'paragraph', content: [html] }]);
  });

  test('gives each heading an id that nothing else on the page has', () => {
    const headings = ['Main', 'Contact', 'Menu', 'A', 'A', 'A 2', '要点'];
    expect(compile(headings.map((text) => `## ${text}`).join('\n'))).toMatchObject(
      ['main-2', 'contact-2', 'menu-2', 'a', 'a-2', 'a-2-2', 'section'].map((id) => ({ id })),
    );
  });

  test.each([
    ['| a | b |\n| - | - |\n| 1 | 2 |', 'a table'],
    ['> Quoted', 'a block quote'],
    ['```\ncode\n```', 'a code block'],
    ['![alt](a.png)', 'a picture'],
    ['~~gone~~', 'struck-out text'],
    ['- [ ] task', 'a tick box'],
    ['- - nested', 'a list item'],
    ['# Title', 'a heading'],
    ['***', 'a dividing line'],
    ['[a](javascript:alert(1))', 'the link'],
    ['[a](JaVa&#83;cript:alert(1))', 'the link'],
    ['[a][b]\n\n[b]: data:text/html,x', 'the link'],
    ['[a](//elsewhere.example)', 'the link'],
    ['[a](/\\elsewhere.example)', 'the link'],
    ['[a](other-post.md)', 'the link'],
  ])('%j stops the build at its line', (markdown, subject) => {
    expect(readOne(postFile({}, `First.\n\n${markdown}`)).mistakes).toEqual([
      expect.stringContaining(`a.md:12: ${subject}`),
    ]);
  });
});

describe('a stated reading time', () => {
  test.each([
    [10, 1600, false],
    [10, 1599, true],
    [10, 2401, true],
    [1, 20, false],
  ])('of %i minutes for %i words is off: %s', (minutes, words, expected) => {
    const { posts } = readOne(postFile({ readingTime: `${minutes} MIN` }, 'word '.repeat(words)));
    expect(posts.map(misstatesReadingTime)).toEqual([expected]);
  });

  test('is true of the articles that came with the site, while they are on it', async () => {
    const shipped = [
      'corporate-ai-safety',
      'independence-in-ai-safety-audits',
      'why-llms-rarely-fake-alignment',
    ];
    const { posts } = await loadContent('src/content');
    const misstated = posts.filter(misstatesReadingTime).map(({ slug }) => slug);
    expect(misstated.filter((slug) => shipped.includes(slug))).toEqual([]);
  });
});

describe('related posts', () => {
  const post = (slug: string, changes: Partial<PostSource> = {}) => ({
    slug,
    canonical: slug,
    category: 'Blog' as const,
    tags: ['x', 'y'],
    unlisted: false,
    ...changes,
  });

  const relatePosts = (posts: ReturnType<typeof post>[]) =>
    new Map(posts.map((one) => [one.slug, relatedTo(one, posts).map(({ slug }) => slug)]));

  test('go by tags, then category, and leave out twins and unlisted posts', () => {
    const related = relatePosts([
      post('self'),
      post('twin', { canonical: 'self' }),
      post('hidden', { unlisted: true }),
      post('stranger', { tags: [], category: 'Breach Brief' }),
      post('category', { tags: [] }),
      post('one-tag', { tags: ['X'], category: 'Breach Brief' }),
      post('two-tags', { category: 'Breach Brief' }),
    ]);
    expect(related.get('self')).toEqual(['two-tags', 'one-tag', 'category']);
    expect(related.get('twin')).not.toContain('self');
    expect(related.get('hidden')).toHaveLength(3);
  });

  test('change for only a new post’s neighbours', () => {
    const posts = Array.from({ length: 100 }, (_, index) => post(`post-${index}`));
    const [before, after] = [relatePosts(posts), relatePosts([post('new'), ...posts])];
    const changed = [...before].filter(([slug, list]) => list.join() !== after.get(slug)?.join());
    expect(changed.map(([slug]) => slug)).toEqual(['post-0', 'post-1']);
  });
});
