// The HTML that an author may write. All that reaches a page from Markdown passes through here.
import type { Options } from 'rehype-sanitize';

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
export const allowList: Options = {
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
