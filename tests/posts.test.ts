import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { PostSource } from '#publisher/content/content.ts';
import { misstatesReadingTime } from '#publisher/content/posts.ts';
import { relatedPosts } from '#publisher/content/related.ts';
import { checked, contentFolder, firm, loadContent, mistakesIn } from './support/content.ts';
import { postFile, yamlOf, type Written } from './support/content.ts';

async function read(files: Written, today?: Date) {
  const { contents, dir, lines } = await checked(files, { today });
  if (!contents) expect.fail(lines.join('\n'));
  const [{ posts, documents, redirects, furtherReading }] = contents;
  return {
    posts: posts.map(({ file: _, cover, ...post }) => ({
      ...post,
      cover: relative(dir, cover.file.path),
    })),
    documents,
    furtherReading,
    redirects: Object.fromEntries(redirects.map(({ from, to }) => [from, to])),
    warnings: lines.map((line) => line.replace('posts/', '')),
  };
}

const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"/>';

/** Each text as a post of its own, so that a table of cases costs one reading of the folder. */
const numbered = (texts: string[]) =>
  Object.fromEntries(texts.map((text, index) => [`posts/p${index + 10}.md`, text]));

const starting = (lines: string[]) => lines.map((line) => expect.stringContaining(line));

describe('front matter', () => {
  test('needs only a title and a date, which a heading and the file’s name can give', async () => {
    const { posts, warnings } = await read({
      'posts/2025-02-01-Zürich’s Post.md': '# 1984\n\nText.',
    });
    expect(posts).toMatchObject([
      {
        slug: 'zurichs-post',
        title: '1984',
        date: '2025-02-01',
        category: 'Blog',
        tags: [],
        authors: [],
        cover: 'covers/placeholder.svg',
      },
    ]);
    expect(posts[0]?.text.headingIds).toEqual([]);
    expect(warnings).toEqual([]);
  });

  test('gives the same post however it is spelt or saved', async () => {
    const spelt = (from: string, to: string) => postFile().replace(`${from}:`, `${to}:`);
    const { posts, warnings } = await read(
      numbered([
        postFile(),
        postFile().replaceAll('\n', '\r\n'),
        `\uFEFF\n \n${postFile()}`,
        postFile().replaceAll(': ', ':\u00A0'),
        ...['2025-02-01T23:30:00-08:00', '1.2.2025', "'Feb 01 2025'", '1 February 2025'].map(
          (date) => postFile({ date }),
        ),
        ...['publishDate', 'pubDate', 'pubDatetime', 'Date'].map((key) => spelt('date', key)),
        ...['description', 'excerpt', 'summary'].map((key) => spelt('subtitle', key)),
        postFile({ category: undefined, categories: '[blog]' }),
        postFile({ authors: undefined, author: 'Person one' }),
        postFile({ tags: 'Agents, Agents,' }),
        postFile({ cover: '', draft: 'false', published: 'true', updated: '~' }),
      ]),
    );
    const same = posts.map((post) => ({
      ...post,
      name: '',
      slug: '',
      canonical: '',
      text: { ...post.text, hash: '', chapters: post.text.chapters() },
    }));
    expect(same).toEqual(Array.from({ length: 19 }, () => same[0]));
    expect(warnings).toEqual([]);
  });

  test('keeps the words that YAML would take for its own', async () => {
    const titles = ['!Important news', '&more to come', '*Really*', 'Risk #1', 'Audits: a guide'];
    const { posts } = await read(
      numbered(titles.map((title) => postFile({ title, tags: 'Audits, Top #1 risks, Bias' }))),
    );
    expect(posts.map(({ title }) => title)).toEqual(titles);
    expect(posts[0]?.tags).toEqual(['Audits', 'Top #1 risks', 'Bias']);
  });

  test('takes guests, the firm’s own categories, and a cover beside the post', async () => {
    const { posts, warnings } = await read({
      'firm.yaml': yamlOf({ ...firm, categories: ['News', { key: 'lab', label: 'Research' }] }),
      'posts/a/index.md': postFile({
        authors: '[two, A Guest, { name: Another Guest, title: Visitor }]',
        category: '[Opinion, research]',
        image: '{ src: ./José.png }',
      }),
      ['posts/a/José.png'.normalize('NFD')]: picture,
    });
    expect(posts).toMatchObject([
      {
        slug: 'a',
        authors: [{ id: 'two' }, { name: 'A Guest' }, { name: 'Another Guest', role: 'Visitor' }],
        category: 'lab',
        tags: ['Agents', 'Opinion'],
        cover: 'posts/a/José.png'.normalize('NFD'),
      },
    ]);
    expect(warnings).toEqual(starting(['a/index.md:4: "Opinion" is shown as a tag']));
  });

  test('takes the fields and the picture paths of other generators’ themes', async () => {
    const { posts, warnings } = await read({
      'posts/a.md': postFile({
        heroImage: '../../assets/a.png',
        lastmod: '2025-03-01',
        hidden: 'true',
      }),
      'assets/a.png': picture,
    });
    expect(posts).toMatchObject([{ cover: 'assets/a.png', updated: '2025-03-01', unlisted: true }]);
    expect(warnings).toEqual([]);
  });

  test('warns, with the line, of what it cannot honour, and once of each unknown key', async () => {
    const { posts, warnings } = await read(
      numbered([
        postFile({ image: '/lost.png', layout: 'post' }),
        postFile({ cover: 'https://example.com/a.png', layout: 'post' }),
        postFile({ canonical: 'https://example.com/a' }),
        postFile({ title: '"In C:\\new"' }),
        postFile({ authors: 'nobody' }),
        postFile({ updated: '01.01.2020' }),
        postFile({ slug: '/Blog/My_Post' }),
        postFile({ readingTime: 'true' }),
      ]),
    );
    expect(posts).toHaveLength(8);
    expect(warnings.sort()).toEqual(
      starting([
        'p10.md:8: the picture "/lost.png" is missing',
        'p10.md:9: the field layout is not used, here and in 1 more',
        'p11.md:8: cover is not a file of the site',
        'p12.md:8: canonical cannot be "https://example.com/a"',
        'p13.md:2: in title, a backslash',
        'p14.md:7: the author "nobody" is left out',
        'p15.md:8: updated is not used',
        'p16.md:8: "/Blog/My_Post" becomes "blog-my-post"',
        'p17.md:8: readingTime is not used',
      ]),
    );
  });

  test('with a mistake stops the build, and names the file, the line and the remedy', async () => {
    const cases = [
      [postFile({ title: undefined }), '1: title is missing'],
      [postFile({ date: undefined }), '1: date is missing'],
      [postFile({ date: '31.02.2025' }), '5: date is "31.02.2025": it must be a real date'],
      [
        postFile({ date: '15.01.0226' }),
        '5: date is "15.01.0226": it must be a real date since 1970',
      ],
      [postFile({ date: '01/02/2025' }), '5: date is "01/02/2025": it must be a real date'],
      [postFile({ cover: 'lost.svg' }), '8: the picture "lost.svg" is missing'],
      [postFile({ darft: 'true' }), '8: darft is not a known field: write draft'],
      [postFile({ unlisetd: 'yes' }), '8: unlisetd is not a known field: write unlisted'],
      [postFile({ draft: 'maybe' }), '8: draft is "maybe": it must be true or false'],
      [postFile({ slug: '要点' }), '8: "要点" cannot be an address'],
      [
        postFile({ canonical: 'lost' }),
        '8: canonical cannot be "lost": give the slug of a published post',
      ],
      [postFile({ tags: '[a, b' }), '7: a bracket above is still open'],
      [postFile({ title: '"Logs in C:\\backup\\audit"' }), '2: title has a control character'],
      ['+++\ntitle = "A"\n+++\n', '1: this front matter is TOML'],
      ['---\ntitle: A\n\nText.', '1: the fields have no end'],
      [postFile({}, '![A](../../../package.json)'), '10: the picture'],
      [postFile({}, '[A](lost.md)'), '10: the link to "lost.md" leads nowhere'],
      [postFile({ slug: 'a'.repeat(201) }), '8: this address is too long'],
    ] as const;
    const mistakes = await mistakesIn({
      ...numbered(cases.map(([text]) => text)),
      'posts/z.mdx': '',
    });
    expect(mistakes.sort()).toEqual(
      starting([
        ...cases.map(([, said], index) => `p${index + 10}.md:${said}`),
        'z.mdx: MDX cannot be read',
      ]),
    );
  });
});

describe('the folder', () => {
  test('is read newest first, without drafts or litter', async () => {
    const litter = ['.DS_Store', '~$post.md', 'post.md.bak', 'Icon\r', 'a.md~', 'Thumbs.db'];
    const { posts, warnings } = await read({
      'posts/a.md': postFile({ date: '31.12.2024' }),
      'posts/2025/b.md': postFile({ date: '01.01.2025' }),
      'posts/c.md': postFile({ draft: 'true', title: undefined }, '![Notes](lost.png)'),
      'posts/d.md': postFile({ published: 'false' }),
      'posts/e.md.txt': postFile(),
      ...Object.fromEntries(litter.map((name) => [`posts/${name}`, Uint8Array.of(0xff)])),
    });
    expect(posts.map(({ slug }) => slug)).toEqual(['b', 'a']);
    expect(warnings).toEqual(starting(['e.md.txt: nothing reads this file']));
  });

  test('holds a post back until its day has come in the firm’s time zone', async () => {
    const { posts, warnings } = await read(
      numbered(['15.01.2026', '16.01.2026'].map((date) => postFile({ date }))),
      new Date('2026-01-14T23:30Z'),
    );
    expect(posts.map(({ date }) => date)).toEqual(['2026-01-15']);
    expect(warnings).toEqual(
      starting(['p11.md:5: this post is held back until the first build on or after 16.01.2026']),
    );
  });

  test('refuses a text past the limit, and names it', async () => {
    expect(await mistakesIn({ 'posts/a.md': postFile({}, '*a* '.repeat(1_250_000)) })).toEqual([
      expect.stringContaining('posts/a.md: this file has 5001 kB, and the limit is 500'),
    ]);
  });

  test('gives a page to a file in a folder of pages', async () => {
    const { documents } = await read({
      'pages/services/Readiness.md': '# Readiness',
      'pages/trust/index.md': '# Trust',
    });
    expect(documents.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['/services/readiness', '/trust']),
    );
  });

  test('never shows the id of someone who has left as a byline', async () => {
    const { posts } = await read(
      numbered(['[cto, one]', 'cto'].map((authors) => postFile({ authors }))),
    );
    expect(posts.map(({ authors }) => authors)).toEqual([[{ id: 'one' }], []]);
  });

  test('gives a result the newest listed post that offers itself as further reading', async () => {
    const { furtherReading } = await read({
      'posts/old.md': postFile({ furtherReading: 'Data, brand', date: '01.01.2025' }),
      'posts/new.md': postFile({ furtherReading: 'data', title: 'New' }),
      'posts/hidden.md': postFile({ furtherReading: 'product', unlisted: 'true' }),
    });
    expect(furtherReading).toEqual({
      brand_alignment_risk: { slug: 'old', title: 'A title' },
      data_extraction_risk: { slug: 'new', title: 'New' },
    });
  });

  test('spells a name in Latin letters', async () => {
    const names = ['Łódź audit', 'œuvre', 'ИИ-аудит-2026', 'Prüfung'];
    const { posts } = await read(
      Object.fromEntries(names.map((name) => [`posts/${name}.md`, postFile()])),
    );
    expect(posts.map(({ slug }) => slug)).toEqual([
      'ii-audit-2026',
      'lodz-audit',
      'oeuvre',
      'prufung',
    ]);
  });

  test('leads a link to a post’s or a page’s file to its address', async () => {
    const { posts, documents } = await read({
      'posts/a/index.md': postFile({}, '[1](../b.md#end) [2](../b/) [3](../../pages/Security.md)'),
      'posts/b.md': postFile({ slug: 'bee' }, '## End'),
      'pages/Security.md': '# Security at {firm.name}\n\n[1](../posts/a/index.md)',
    });
    expect(posts[0]?.text.links.map(({ address }) => address)).toEqual([
      '/insights/blog/bee#end',
      '/insights/blog/bee',
      '/security',
    ]);
    const page = documents.find(({ path }) => path === '/security');
    expect(page?.title).toBe('Security at Level & Square');
    expect(page?.text.links).toMatchObject([{ address: '/insights/blog/a' }]);
  });
});

describe('addresses', () => {
  test('that have moved lead straight to their last place', async () => {
    const { redirects } = await read({
      'redirects.yaml': '/team: /about#about-us\n/crew/: /team\n/jobs: https://example.com/jobs',
      'posts/a.md': postFile({ aliases: '[/2020/a.html, old-a/]' }),
      'posts/b.md': postFile({ redirect_from: '/blog/b' }),
    });
    expect(redirects).toEqual({
      '/team': '/about#about-us',
      '/crew': '/about#about-us',
      '/jobs': 'https://example.com/jobs',
      '/2020/a.html': '/insights/blog/a',
      '/old-a': '/insights/blog/a',
      '/blog/b': '/insights/blog/b',
      '/insights': '/insights/blog',
    });
  });

  test('give /insights to the owner who wants it', async () => {
    const redirected = await read({ 'redirects.yaml': '/insights/: /about' });
    expect(redirected.redirects).toEqual({ '/insights': '/about' });
    const written = await read({ 'pages/insights.md': '# Our thinking\n\nWords.' });
    expect(written.redirects).toEqual({});
  });

  test('that are taken, reserved or circular stop the build', async () => {
    const mistakes = await mistakesIn({
      'redirects.yaml': [
        '/About/: /',
        '/api/x: /',
        '/fr: /',
        '/a/*: /',
        '/../up: /',
        '/x: /y',
        '/y: /x',
      ].join('\n'),
      'posts/a.md': postFile(),
      'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }),
      'posts/b.md': postFile({ slug: 'a' }),
      'pages/desk.md': '# Desk',
      'pages/services.md': '# Services',
    });
    expect(mistakes).toEqual(
      starting([
        'desk.md: /desk is also used by the site itself',
        'services.md: /services is also used by pages/services.yaml',
        'b.md:8: /insights/blog/a is also used by posts/a.md',
        '/About is also used by pages/about.yaml',
        '/api/x is also used',
        '/fr is also used',
        '"/a/*" cannot be redirected',
        '"/../up" cannot be redirected',
        'from /x goes round in a circle',
        'from /y goes round in a circle',
      ]),
    );
  });
});

describe('a stated reading time', () => {
  test('is off once it is more than a fifth from the text’s', async () => {
    const cases = [
      [10, 1600],
      [10, 1599],
      [10, 2401],
      [1, 20],
    ] as const;
    const texts = cases.map(([minutes, words]) =>
      postFile({ readingTime: `${minutes} MIN` }, 'word '.repeat(words)),
    );
    const { posts } = await loadContent(contentFolder(numbered(texts)));
    expect(posts.map(misstatesReadingTime)).toEqual([false, true, true, false]);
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
    new Map(posts.map((post, at) => [post.slug, relatedPosts(posts)(at).map(({ slug }) => slug)]));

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
