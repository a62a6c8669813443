// The HTML that an author may write. All that reaches a page from Markdown passes through here.
import type { Root } from 'hast';
import rehypeSanitize, { type Options } from 'rehype-sanitize';
import { visit } from 'unist-util-visit';
import { elementsIn } from './nodes.ts';
import { lineOf, type Lines, type Warn } from './problems.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const allowedTags = words(`
  a abbr b bdi blockquote br caption cite code col colgroup dd del details dfn div dl dt em
  figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rp rt ruby s samp section
  small span strong sub summary sup table tbody td tfoot th thead time tr u ul var wbr
`);

/** Tags whose `src` would be fetched as the page opens. Each becomes a link. */
export const embeddingTags = words('audio embed iframe source video');

/** Old or purely visual tags, and the allowed ones that stand in for them. */
export const standIns = new Map([
  ['center', 'div'],
  ['font', 'span'],
  ['picture', 'span'],
  ['strike', 's'],
  ['tt', 'code'],
]);

const knownTags = new Set([...allowedTags, ...embeddingTags, ...standIns.keys()]);

export const isKnownTag = (name: string): boolean => knownTags.has(name.toLowerCase());

const cell = ['align', 'colSpan', 'rowSpan', 'scope'];

/** Beside authors' HTML, it lets through what Markdown's own tasks, code and footnotes become. */
const allowList: Options = {
  tagNames: [...allowedTags, 'input'],
  ancestors: {},
  // Anchors keep the names that links from elsewhere use. `headings.ts` keeps them apart.
  clobber: [],
  protocols: { href: ['http', 'https', 'mailto', 'tel'], src: [] },
  required: { input: { type: 'checkbox', disabled: true } },
  attributes: {
    '*': ['id', 'title', 'lang', 'dir'],
    a: [
      'href',
      'dataFootnoteRef',
      'dataFootnoteBackref',
      ['ariaDescribedBy', 'footnote-label'],
      ['className', 'data-footnote-backref'],
    ],
    code: ['dataTitle', ['className', /^language-./]],
    col: ['span'],
    details: ['open'],
    div: ['dataCallout'],
    h2: [['className', 'sr-only']],
    img: ['src', 'alt', 'width'],
    input: ['checked', ['type', 'checkbox'], ['disabled', true]],
    li: [['className', 'task-list-item']],
    ol: ['start', 'reversed', ['className', 'contains-task-list']],
    p: [['className', 'typed', 'callout-title']],
    section: ['dataFootnotes', ['className', 'footnotes']],
    td: cell,
    th: cell,
    time: ['dateTime'],
    ul: [['className', 'contains-task-list']],
  },
};

/** Without its attributes, what the author hid would show. */
export function dropHidden(tree: Root, warn: Warn): void {
  const lines: Lines = [];
  visit(tree, 'element', (node, index = 0, parent) => {
    const { hidden, style } = node.properties;
    if (hidden === undefined && !/display\s*:\s*none|visibility\s*:\s*hidden/i.test(String(style)))
      return undefined;
    lines.push(lineOf(node));
    parent?.children.splice(index, 1);
    return index;
  });
  warn(lines, 'hidden HTML is left out of the page');
}

export function sanitise(tree: Root, warn: Warn): Root {
  const before = elementsIn(tree);
  for (const { properties } of before.filter((node) => node.tagName === 'a')) {
    properties.id ??= properties.name;
    // The site decides which links open a new tab, and what a footnote's link is called.
    for (const name of ['name', 'target', 'rel', 'ariaLabel']) delete properties[name];
  }
  const clean = rehypeSanitize(allowList)(tree);
  const after = elementsIn(clean);
  const lost = before.flatMap((node, index) =>
    Object.entries(node.properties)
      .filter(([name, value]) => String(value) !== String(after[index]?.properties[name]))
      .map(([name]) => ({ name: name === 'className' ? 'class' : name.toLowerCase(), node })),
  );
  const names = [...new Set(lost.map(({ name }) => name))].join(', ');
  const lines = lost.map(({ node }) => lineOf(node));
  warn(lines, `HTML is shown without some of its attributes (${names})`);
  return clean;
}
