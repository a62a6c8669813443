import { markdownLanguage } from '@codemirror/lang-markdown';
import { EditorState } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import {
  fullAddress,
  insertBlock,
  linkOf,
  newParagraph,
  startLines,
  tableOf,
  wrap,
} from '../editor/markdown/commands.ts';
import { fromHtml } from '../editor/markdown/from-html.ts';

/** The selection lies between « and ». */
function after(command, marked: string) {
  const selection = { anchor: marked.indexOf('«'), head: marked.indexOf('»') - 1 };
  const state = EditorState.create({
    doc: marked.replace(/[«»]/g, ''),
    selection,
    extensions: markdownLanguage,
  });
  const change = command(state);
  return change && String(state.update(change).newDoc);
}

describe('the toolbar', () => {
  test.each([
    ['**', 'a «word »b', 'a **word** b'],
    ['**', 'a wo«»rd', 'a **word**'],
    ['**', 'a **«word»**', 'a word'],
    ['*', 'a **«word»**', 'a ***word***'],
    ['*', 'a ***«word»***', 'a **word**'],
  ])('%s turns %j into %j', (mark, before, expected) => {
    expect(after(wrap(mark), before)).toBe(expected);
  });

  test.each([
    ['## ', 'Ti«»tle', '## Title'],
    ['## ', '### Ti«»tle', '## Title'],
    ['- ', '«one\n\ntwo»', '- one\n\n- two'],
    ['1. ', '«1. one\n2. two»', 'one\ntwo'],
  ])('%j turns %j into %j', (mark, before, expected) => {
    expect(after(startLines(mark), before)).toBe(expected);
  });

  test('sets a block apart from the words around it', () => {
    expect(after(insertBlock('X'), 'a«»b')).toBe('a\n\nX\n\nb');
    expect(after(insertBlock('X'), 'a\n\n«»\n\nb')).toBe('a\n\nX\n\nb');
  });

  test('starts a paragraph on Enter, though not in a table, in code or on a blank line', () => {
    expect(after(newParagraph, 'One«»')).toBe('One\n\n');
    expect(after(newParagraph, '## One«»two')).toBe('## One\n\ntwo');
    for (const text of ['| a |«»', '```\na«»\n```', 'One\n\n«»', '- a«»'])
      expect(after(newParagraph, text)).toBeUndefined();
  });

  test.each([
    ['cal.example/me', 'https://cal.example/me'],
    ['me@example.com', 'mailto:me@example.com'],
    ['/report.pdf', '/report.pdf'],
    ['{firm.bookingUrl}', '{firm.bookingUrl}'],
  ])('takes the address %s as %s', (typed, address) => expect(fullAddress(typed)).toBe(address));

  test('keeps what is typed into a cell or a link from ending it', () => {
    expect(tableOf([['a|b'], ['c']])).toBe('| a\\|b |\n| --- |\n| c |');
    expect(linkOf('see [1]', '/a (b)')).toBe('[see \\[1\\]](</a (b)>)');
  });
});

describe('pasting', () => {
  const wordItem = (list: string, bullet: string, words: string) =>
    `<p class=MsoListParagraph style='text-indent:-18.0pt;mso-list:${list} lfo1'><![if !supportLists]><span
    style='font-family:Symbol'><span style='mso-list:Ignore'>${bullet}<span>&nbsp;&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>\n`;

  test('keeps the headings, lists, links and tables of Word', () => {
    const html = `<html><head><style>p.MsoNormal{margin:0}</style></head><body><!--StartFragment-->
      <h1>Scope<o:p></o:p></h1>
      <p class=MsoNormal>We test <b>all </b>of <a href="https://example.com/">it</a>.<o:p></o:p></p>
      <p class=MsoNormal><o:p>&nbsp;</o:p></p>
      ${wordItem('l0 level1', '·', 'Prompts')}${wordItem('l0 level2', 'o', 'Direct')}${wordItem('l0 level1', '·', 'Tools')}
      ${wordItem('l1 level1', '1.', 'Plan')}${wordItem('l1 level1', '2.', 'Test')}
      <table class=MsoTableGrid><tr><td><p>Risk</p></td><td><p>Score</p></td></tr>
      <tr><td><p>Data</p></td><td><p>8</p></td></tr></table><!--EndFragment--></body></html>`;
    expect(fromHtml(html).markdown).toBe(
      [
        '## Scope',
        'We test **all** of [it](https://example.com/).',
        '- Prompts\n  - Direct\n- Tools',
        '1. Plan\n2. Test',
        '| Risk | Score |\n| ---- | ----- |\n| Data | 8     |',
      ].join('\n\n'),
    );
  });

  test('reads the styles of Google Docs, whose bold wrapper is none', () => {
    const html = `<b style="font-weight:normal;" id="docs-internal-guid-1"><p><span style="font-weight:400">A </span><span style="font-weight:700">firm</span><span style="font-weight:400"> </span><span style="font-style:italic">word</span></p></b>`;
    expect(fromHtml(html).markdown).toBe('A **firm** *word*');
  });

  test('leaves out scripts, and marks a picture that lies elsewhere', () => {
    const html = '<p>A<script>alert(1)</script> <img src="file:///C:/a.png" alt="chart"></p>';
    expect(fromHtml(html)).toEqual({
      markdown: 'A (Picture 1: chart)',
      pictures: [{ mark: '(Picture 1: chart)', description: 'chart' }],
    });
  });

  test('keeps the pictures that the clipboard holds, unless it cannot tell which is which', () => {
    const sources = (html: string, rtf?: string) =>
      fromHtml(html, rtf).pictures.map(({ source }) => source);
    expect(sources('<img src="data:image/png,a"><img src="https://example.com/a.png">')).toEqual([
      'data:image/png,a',
      undefined,
    ]);
    const rtf =
      '{\\*\\shppict{\\pict\\pngblip\\bliptag-12{\\*\\blipuid 00ff}89504e47\r\n0d0a}}{\\nonshppict{\\pict\\wmetafile8 ffd8ff00}}';
    const inWord = '<p><img src="file:///C:/clip_image001.png"></p>';
    expect(sources(inWord, rtf)).toEqual([Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a)]);
    expect(sources(inWord + inWord, rtf)).toEqual([undefined, undefined]);
  });

  test('leaves Markdown from a code editor as it is', () => {
    expect(fromHtml('<div><span style="color:red">## Title</span></div>')).toBeUndefined();
  });
});
