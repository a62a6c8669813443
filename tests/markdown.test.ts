import { createRequire } from 'node:module';
import fc from 'fast-check';
import type { Root } from 'hast';
import { toString } from 'hast-util-to-string';
import rehypeRaw from 'rehype-raw';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { withoutKeeping } from '#publisher/cache.ts';
import { compile } from '#publisher/markdown/compile.ts';
import { linkText } from '#publisher/markdown/links.ts';
import { elementsIn } from '#publisher/markdown/nodes.ts';
import { articleProse, documentProse } from '#publisher/markdown/prose.ts';
import { compileMarkdown, type MarkdownSource } from '#publisher/markdown/text.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { english } from './support/messages.ts';

const drawing = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"/>');
const around = {
  pageAt: (path: string) => (path === 'other.md' ? '/other' : undefined),
  fileAt: (path: string) => (path.startsWith('missing') ? undefined : fileOf(path, drawing)),
};
const setting = {
  words: english.prose,
  linkTo: (path: string) => (path === '/jobs' ? 'https://example.com/?a&b' : `/site${path}`),
  pictures: {
    figure: () => ({ src: '/site/picture.webp', width: 800, height: 400 }),
    download: () => '/site/file.pdf',
  },
  richCss: 'rich',
};

async function render(markdown: string, options: Partial<MarkdownSource> = {}) {
  const compiled = await withoutKeeping(() => compileMarkdown({ text: markdown, ...options }));
  const text = await linkText(compiled, around);
  const html = articleProse(text, setting).chapters.join('');
  return {
    text,
    said: text.problems.map(({ severity, line, cause }) => `${severity} ${line}: ${cause}`),
    html: html.replace(/\n(?=<)|(?<=>)\n/g, '').replaceAll('&#x3C;', '‹'),
    raw: html,
  };
}

/** HTML as a browser reads it. */
const reparsed = (html: string) =>
  unified()
    .use(rehypeRaw)
    .runSync({ type: 'root', children: [{ type: 'raw', value: html }] } as Root);

describe('what an author writes', () => {
  test.each([
    ['a  \nb\\\nc\nd', '<p>a<br>b<br>c\nd</p>'],
    ['LLM01:2025, :name, ::leaf and ~1~', '<p>LLM01:2025, :name, ::leaf and ~1~</p>'],
    ['##\u00A0One\n\n-\u00A0Two', '<h2 id="one">One</h2><ul><li>Two</li></ul>'],
    [
      '[a](/about) [b](a.pdf) [c](//example.com)',
      '<a href="/site/about">a</a> <a href="/site/file.pdf">b</a> <a href="https://example.com" target="_blank" rel="noopener">c</a>',
    ],
    [
      '[a]({{ site.baseurl }}/about) `{{ site.baseurl }}/x`',
      '<a href="/site/about">a</a> <code>{{ site.baseurl }}/x</code>',
    ],
    [
      '![A](a.png "Shown")',
      '<figure><img alt="A" loading="lazy" width="800" height="400" src="/site/picture.webp"><figcaption>Shown</figcaption></figure>',
    ],
    [
      'See:\n![A](a.png "One")\n![B](b.png "Two")\nAfter.',
      '<figcaption>One</figcaption></figure><figure><img alt="B" loading="lazy" width="800" height="400" src="/site/picture.webp"><figcaption>Two</figcaption></figure><p>After.</p>',
    ],
    ['{{< figure src="a.png" caption="Shown" >}}', '<figcaption>Shown</figcaption>'],
    [
      '<picture><img src="a.png" width="50%"></picture>',
      '<figure><span><img alt="" loading="lazy" width="312"',
    ],
    ["A <img src={require('./a.png').default} width={200} />", 'width="200"'],
    [
      '[a](other.md#b) [c](/jobs)',
      '<a href="/site/other#b">a</a> <a href="https://example.com/?a&#x26;b" target="_blank" rel="noopener">c</a>',
    ],
    ['`%%a%%`\n\n```sh\necho ${a%%.*} ${b%%.*}\n```', '<code>%%a%%</code>'],
    ['{% highlight text %}\n%%a %%b\n{% endhighlight %}', '%%a %%b'],
    ['## **A**', '<h2 id="a">A</h2>'],
    ['Ask a_b_@example.com', '<a href="mailto:a_b_@example.com">'],
    ['**$5** or **$6**', '<strong>$5</strong>'],
    ['{% raw %}\nA\n{% endraw %}\n\n<!--more-->\n\nB', '<p>A</p><p>B</p>'],
    [`${'*a '.repeat(300)}\n\n~~~\n${'*'.repeat(300)}a${'*'.repeat(300)}\n~~~`, '*a *a'],
    ['![A](a.png)\n*Below*', '<figcaption>Below</figcaption>'],
    ['<img src="a.png" width="200" height="9">', 'alt="" loading="lazy" width="200" height="100"'],
    [
      '| a |\n| -: |\n| 1 |',
      '<div class="table" tabindex="0" role="group" aria-label="Table"><table><thead><tr><th align="right">a',
    ],
    ['```JS title="a.js"\nlet a\n```', '<span>a.js</span>'],
    ['```js\nlet a\n```', '<span class="hljs-keyword">let</span>'],
    ['{% highlight js %}\nlet a\n{% endhighlight %}', '<span class="hljs-keyword">let</span>'],
    ['```unheard-of\n::: tip A\n```', '<code>::: tip A</code>'],
    [
      '```transcript\nUser: Hi\nPS: no\n\nBot: Yes\n```',
      '<span class="hljs-speaker">User: </span>Hi\nPS: no\n<span class="hljs-speaker">Bot: </span>Yes',
    ],
    [
      '> [!WARNING]\n> **Hot**',
      '<div data-callout="warning" role="note"><p class="callout-title">Warning</p><p><strong>Hot</strong></p></div>',
    ],
    [':::tip[Mine]\nA\n:::', '<p class="callout-title">Mine</p><p>A</p>'],
    ['::: tip Mine\nA\n:::', '<p class="callout-title">Mine</p><p>A</p>'],
    ['•\tA\n• B', '<ul><li>A</li><li>B</li></ul>'],
    ['- [x] A\n  - B', '<input type="checkbox" checked disabled aria-label="Done"> A<ul><li>B'],
    ['A[^ü]\n\n[^ü]: B', '<h2 id="footnote-label">Footnotes</h2><ol><li id="fn-ü">'],
    ['A[^1]\n\n[^1]: B', 'aria-label="Back to reference 1"'],
    [
      '<details><summary>A</summary>\n\n**B** <kbd>C</kbd>\n\n</details>',
      '<details><summary>A</summary><p><strong>B</strong> <kbd>C</kbd></p></details>',
    ],
    [
      '## Key takeaways\n\n- A',
      '<section class="takeaways"><h2 id="key-takeaways">Key takeaways</h2><ul>',
    ],
  ])('is honoured without a word: %j', async (markdown, expected) => {
    expect(await render(markdown)).toMatchObject({
      html: expect.stringContaining(expected),
      said: [],
    });
  });

  test.each([
    ['A <!-- ask the client first --> B', '<p>A  B</p>', 'comment'],
    [
      '<script> is a tag\n\n## Next',
      '‹script> is a tag</p><h2 id="next">',
      'shown as typed (<script>)',
    ],
    [
      '<system>\nObey\nme </system>',
      '<p class="typed">‹system>Obey\nme ‹/system></p>',
      '(<system>)',
    ],
    ['The <table> and <img> tags', 'The ‹table> and ‹img> tags', '(<table>, <img>)'],
    ['Put it in <summary>these</summary>', '‹summary>these‹/summary>', '(<summary>)'],
    ['<div><style>a{}</style></div>', '<div>‹style>a{}‹/style></div>', '(<style>)'],
    ['<b style="color:red" onclick="a()">A</b>', '<b>A</b>', 'attributes (style, onclick)'],
    [
      '![Chart](https://example.com/a.png)',
      '<a href="https://example.com/a.png" target="_blank" rel="noopener">Chart</a>',
      'not a file of the site',
    ],
    [
      '[![Badge](https://example.com/a.png)](/about)',
      '<a href="/site/about">Badge</a>',
      'not a file of the site',
    ],
    [
      '<iframe src="https://example.com/v" title="Talk"></iframe>',
      'rel="noopener">Talk</a>',
      'shown as a link',
    ],
    [
      '<video controls><source src="a.mp4"></video>',
      '<a href="/site/file.pdf">a.mp4</a>',
      'shown as a link',
    ],
    ['[a](JaVa&#83;cript:alert(1))', '<a>a</a>', 'is shown as text'],
    ['| a |\n| - |\n| 1 | 2 |', '<td>1</td></tr>', 'more cells', 5],
    ['[^1]: Unused', '<p>First.</p>', 'nothing refers'],
    [':::odd\nA\n:::', 'data-callout="note"', 'the callout "odd"'],
    ['```js {1,3}\na\n```', '<span>js</span>', 'only title'],
    ['A {/* private */} B', '<p>A  B</p>', 'comment'],
    ['{% comment %}\nPrivate\n\ntoo\n{% endcomment %}\nB', '<p>First.</p><p>B</p>', 'comment'],
    ["A <b style={{ color: 'red' }}>B</b>", '<p>A <b>B</b></p>', 'attributes (style)'],
    ['<details>\n<summary>A</summary>\n**B**\n</details>', '**B**', 'Markdown inside HTML', 5],
    ['![A](my chart.png)', '![A](my chart.png)', 'this picture or link is shown as typed'],
    ['| a | b |\n| --- |', '| a | b |', 'this table is shown as typed', 4],
    ['{{< youtube abc >}}', '{{‹ youtube abc >}}', 'template tag'],
    ["import A from './A';", 'import A', 'MDX'],
    ['Costs $a*b$ or $c*d$', 'Costs $a<em>b', 'formula'],
    ['With \\(a_b\\)', 'With (a_b)', 'formula'],
    ['`\u001B[31mA`', '[31mA', 'control character'],
    ['$$a^2$$', '$$a^2$$', 'formula'],
    ['A <span hidden>private</span> B', '<p>A  B</p>', 'hidden HTML'],
    [
      '<div style="display: none">\n\nprivate\n\n</div>\n\nB',
      '<p>First.</p><p>B</p>',
      'hidden HTML',
    ],
    ['##Method', '##Method', 'heading'],
    ['[A] (/about)', '[A] (/about)', 'link'],
    ['A ==bright== word', '==bright==', 'highlight'],
    ['See [[Another note]]', '[[Another note]]', 'this picture or link'],
    ['A^[An aside]', '^[An aside]', 'footnote'],
    ['A {--cut--}', '{--cut--}', 'tracked change'],
    ['A ^37066d', '^37066d', 'block’s'],
    ['Type %% for a sign', 'Type %% for a sign', 'looks like a comment'],
    ['## A {#main}', '<h2 id="main-2">', '#main is in use'],
  ])(
    'changes only with a warning at its line: %j',
    async (markdown, expected, warning, line = 3) => {
      const { html, said } = await render(`First.\n\n${markdown}`);
      expect(html).toContain(expected);
      expect(said).toEqual([expect.stringContaining(warning)]);
      expect(said[0]).toMatch(`warning ${line}: `);
    },
  );

  test('earns one warning for all its comments, which stay private', async () => {
    const { html, said } = await render(
      '<!-- a\nsecret -->\n\n<div>\n<!-- <b>secret</b> -->\n</div>',
    );
    expect(html).not.toContain('secret');
    expect(said).toEqual([
      'warning 1: a <!-- comment --> is left out of the page (also on line 5)',
    ]);
  });

  test.each([
    ['emphasis', `${'*'.repeat(600)}a${'*'.repeat(600)}`],
    ['quotes', `${'>'.repeat(3000)} a`],
    ['spaced emphasis', `${'*a '.repeat(50_000)}b${' a*'.repeat(50_000)}`],
    ['a picture', `${'!['.repeat(50_000)}a${'](a.png)'.repeat(50_000)}`],
    ['a list', `${'- '.repeat(50_000)}a`],
    ['HTML', `${'<div>'.repeat(3000)}${'</div>'.repeat(3000)}`],
  ])('is refused when %s is nested hundreds deep', async (_, markdown) => {
    expect((await render(markdown)).said).toEqual([
      expect.stringMatching(/^error.*nested more than/),
    ]);
  });
});

describe('a private note', () => {
  test.each([
    ['%%', '%%'],
    ['<!--', '-->'],
    ['{/*', '*/}'],
    ['{{/*', '*/}}'],
    ['{% comment %}', '{% endcomment %}'],
    ['{% #', '%}'],
    ['{::comment}', '{:/}'],
    ['{#', '#}'],
    ['{{!--', '--}}'],
    ['<%#', '%>'],
    ['{>>', '<<}'],
  ])('between %s and %s is dropped, and later lines keep their numbers', async (open, close) => {
    const note = `${open} private\n\n- [private](missing.pdf) \`too\`\n\n${close}`;
    const { html, said } = await render(`A ${note} B\n\n${note}\n\n![](missing.png)`);
    expect(html).toMatch(/^<p>A {2}B<\/p><figure>/);
    expect(said.at(-1)).toBe('error 13: the picture "missing.png" is missing');
    expect(said[0]).toMatch('warning 1: a comment is left out');
  });

  test.each([
    ['%%private%% **A**', '<p><strong>A</strong></p>'],
    ['- A\n  %%private%%\n- B', '<ul><li>A</li><li>B</li></ul>'],
    ['> A\n> %%\n> private\n> %%\n> B', '<blockquote><p>A\nB</p></blockquote>'],
    ['## A %%private%%', '<h2 id="a">A</h2>'],
    ['<div>A%%private%%</div>', '<div>A</div>'],
    ['[A](/a "B<!-- private -->")', '<p><a href="/site/a" title="B">A</a></p>'],
    ['A\n[//]: # (private)\nB', '<p>A\nB</p>'],
    ['A\n\n%%\nprivate\n\nto the end', '<p>A</p>'],
    ['<div>A<!-- a\n\nprivate -->B</div>', '<div>AB</div>'],
    ['<code>%%a%%</code>', '<p><code>%%a%%</code></p>'],
    ['%%\n```\n%%\nA%%private%%', '<p>A</p>'],
    ['`%%` A %%private%%', '<p><code>%%</code> A</p>'],
  ])('leaves the text around it whole: %j', async (markdown, html) => {
    expect(await render(markdown)).toMatchObject({ html });
  });
});

describe('a compiled text', () => {
  test('lists its links, pictures and anchors, and names the line of each that leads nowhere', async () => {
    const { text, said } = await render('## A\n\n[b](#a) c\n[d](missing.pdf)\n\n![](missing.png)');
    expect(text).toMatchObject({
      wordCount: 4,
      anchors: ['a'],
      contents: [{ id: 'a', text: 'A' }],
      links: [
        { address: '#a', line: 3 },
        { address: 'missing.pdf', line: 4 },
      ],
    });
    expect(said).toEqual([
      'error 4: the link to "missing.pdf" leads nowhere',
      'error 6: the picture "missing.png" is missing',
    ]);
  });

  test('takes any language’s words, as text', async () => {
    const { text } = await render('    a');
    const words = { ...english.prose, copy: '<"$&' };
    expect(articleProse(text, { ...setting, words })).toEqual({
      chapters: [expect.stringContaining('data-copy="&#x3C;&#x22;$&#x26;"')],
      css: 'rich',
    });
  });

  test('holds no mark that an author could copy to make a slot', async () => {
    const { chapters } = await compile({ text: '[a](/a) ![b](b.png)\n\n- [x] c' });
    const copied = JSON.stringify(chapters);
    expect(copied).not.toMatch(/[\da-f]{32}/);
    const again = await compile({ text: `\`${copied}\`` });
    expect(again.chapters).toEqual([{ body: [expect.any(String)] }]);
  });

  test('as a page, has numbered headings beside their text, after the publisher’s own', async () => {
    const { text } = await render('Intro\n\n<h2 title="a>b">Mine</h2>\n\nA');
    const opening = [{ title: 'Ours', text: '<b>\n\nC' }];
    expect(documentProse({ text, numbered: true }, opening, setting).chapters).toEqual([
      '<div class="text"><p>Intro</p></div>',
      '<h2 id="ours">1. Ours</h2><div class="text"><p>&#x3C;b></p><p>C</p></div>',
      '<h2 title="a>b" id="mine">2. Mine</h2><div class="text"><p>A</p></div>',
    ]);
  });

  test('is the same from the threads as from here, and is not made twice', async () => {
    const sources = Array.from({ length: 120 }, (_, index) => ({ text: `# ${index}\n\n[a](/b)` }));
    const texts = await Promise.all(sources.map(compileMarkdown));
    const here = await Promise.all(sources.map(compile));
    expect(texts.map((text) => ({ ...text, chapters: text.chapters() }))).toEqual(
      here.map((text) => ({
        ...text,
        hash: expect.any(String),
        slots: [{ link: 0 }],
        isEmpty: false,
      })),
    );
    expect(await compileMarkdown({ text: '# 7\n\n[a](/b)' })).toBe(texts[7]);
    expect(await compileMarkdown({ text: '# 7\n\n[a](/b)', title: 'Other' })).toMatchObject({
      title: 'Other',
    });
  });
});

describe('headings', () => {
  test('of a translation take the original’s anchors, and keep their own', async () => {
    expect((await render('## Méthode', { headingIds: ['method'] })).html).toMatch(
      '<h2 id="method"><span id="methode"></span>',
    );
  });

  const outline = async (markdown: string, title?: string) =>
    (await render(markdown, { title })).html.match(/(?<=<)h\d/g)?.join(' ');

  test('are shifted and closed up beneath the title, which is not shown twice', async () => {
    expect(await outline('# A\n### B\n# C\n## D', 'T')).toBe('h2 h3 h2 h3');
    expect(await outline('#### A\n###### B\n### C', 'T')).toBe('h2 h3 h2');
    expect(await outline('# The  title!\n## A\n### B', 'The Title')).toBe('h2 h3');
    expect((await render('# T\n\nA')).html).toBe('<p><span id="t"></span>A</p>');
    expect(await outline('# Another\n## A', 'T')).toBe('h2 h2');
  });

  test('answer to their Latin anchor, to GitHub’s and to a stated one', async () => {
    const headings = ['Main', 'A', 'A', 'A 2', '要点', 'Prüfung', 'Łódź', 'B {#own}'];
    const { raw } = await render(headings.map((text) => `## ${text}`).join('\n'));
    const ids = elementsIn(reparsed(raw))
      .filter(({ tagName }) => tagName === 'h2')
      .map((heading) =>
        elementsIn(heading)
          .map(({ properties }) => properties.id)
          .join(' '),
      );
    expect(ids).toEqual([
      'main-2',
      'a',
      'a-2 a-1',
      'a-2-2',
      '要点 section',
      'prufung prüfung',
      'łódź odz',
      'own b-own b',
    ]);
  });
});

const { tests: examples } = createRequire(import.meta.url)('commonmark-spec') as {
  tests: { markdown: string; html: string; number: number }[];
};

const withTabs = (text: string) => text.replaceAll('→', '\t');

test('every example of CommonMark is read, and keeps its words unless a warning says otherwise', async () => {
  const wordsOf = (tree: Root) => toString(tree).replace(/\s/g, '');
  const changed: number[] = [];
  for (const { markdown, html, number } of examples) {
    const { raw, said } = await render(withTabs(markdown), { title: 'A title' });
    const shown = reparsed(
      raw.replace(/<(div class="code-bar"|figcaption)>.*?<\/(div|figcaption)>/g, ''),
    );
    if (said.length === 0 && wordsOf(shown) !== wordsOf(reparsed(withTabs(html))))
      changed.push(number);
  }
  expect(examples.length).toBeGreaterThan(650);
  // In this one a no-break space follows a star, which is read as the list that pasting spoils.
  expect(changed).toEqual([353]);
});

const address = fc.constantFrom(
  'javascript:alert(1)',
  ' JaVa\tScript:a',
  '&#106;avascript:a',
  'java&#x0A;script:a',
  '\u0001javascript:a',

  'data:text/html,a',
  'vbscript:a',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  'https://example.com',
  '/a',
  'a.png',
  '#a',
);
const tag = fc.constantFrom(
  ...'a img div p b table td details svg math script style iframe video source embed object form input button base meta link textarea noscript template xmp picture pre code section h2'.split(
    ' ',
  ),
);
const attribute = fc.oneof(
  fc.constantFrom(
    'onclick="a()"',
    'ONERROR=a()',
    'style="color:red"',
    'title="</p><script>"',
    "id='",
    'srcdoc=a',
    'data-callout="tip"',
    'data-footnotes',
    '/',
  ),
  fc
    .tuple(fc.constantFrom('href', 'src', 'srcset', 'xlink:href', 'action', 'poster'), address)
    .map(([name, to]) => `${name}="${to}"`),
);
const opening = fc.tuple(tag, fc.array(attribute, { maxLength: 3 }));
const marks = fc.constantFrom(
  '\n',
  '\n\n',
  '<',
  '>',
  '"',
  '<!--',
  '-->',
  '--!>',
  '<![CDATA[',
  '`',
  '```',
  '*',
  '> ',
  '- ',
  '## ',
  '|',
  ':::note',
  '[^1]',
  '[^1]: ',
  '{#',
  '}',
  '\\',
  ' a ',
);
const hostile = fc
  .array(
    fc.oneof(
      marks,
      tag.map((name) => `</${name}>`),
      opening.map(([name, attributes]) => `<${name} ${attributes.join(' ')}>`),
      opening.map(([name, attributes]) => `<${name} ${attributes.join(' ')}>a</${name}>`),
      address.chain((to) =>
        fc.constantFrom(`[a](${to})`, `![a](<${to}>)`, `<${to}>`, `[r]\n\n[r]: ${to}\n`),
      ),
      fc.string({ maxLength: 4 }),
    ),
    { maxLength: 16, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

test('no Markdown yields a script, a handler, a style or an unsafe address', async () => {
  const isActive =
    /^(script|style|svg|math|iframe|object|embed|video|source|form|base|meta|link|template)$/;
  await fc.assert(
    fc.asyncProperty(hostile, async (markdown) => {
      for (const { tagName, properties } of elementsIn(reparsed((await render(markdown)).raw))) {
        expect(tagName).not.toMatch(isActive);
        expect(
          Object.keys(properties).filter((name) => /^(on|style|srcset|srcdoc|action)/i.test(name)),
        ).toEqual([]);
        if (properties.src) expect(properties.src).toBe('/site/picture.webp');
        if (!properties.href) continue;
        const { protocol, host } = new URL(String(properties.href), 'https://own.test');
        expect(protocol).toMatch(/^(https?|mailto|tel):$/);
        if (host !== 'own.test') expect(properties.href).toMatch(/^(https?|mailto|tel):/);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
