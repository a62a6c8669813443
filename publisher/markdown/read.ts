// Markdown to a checked, sanitised tree. `render.ts` turns that into one language's HTML.
import type { Element, ElementContent, Root, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import rehypeRaw from 'rehype-raw';
import rehypeSanitize from 'rehype-sanitize';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { followAddresses, type Surroundings } from './addresses.ts';
import { allowList } from './allow-list.ts';
import { setAnchors } from './anchors.ts';
import { readCallouts } from './callouts.ts';
import { parseDialect, reportForeignSyntax } from './dialects.ts';
import { readCodeOptions, reportLosses } from './losses.ts';
import { deepestNesting, refuseDeepText, refuseDeepTree } from './nesting.ts';
import { elementsIn, nodesIn } from './nodes.ts';
import { closeUpLevels, headingsIn, takeTitle } from './outline.ts';
import { parseMarkdown } from './parse.ts';
import { lineOf, warnOnce, type Report } from './report.ts';
import type { Warn } from './problems.ts';
import { withoutComments } from './comments.ts';
import { readTypedHtml } from './typed-html.ts';

export interface MarkdownOptions extends Surroundings {
  /** The title that the front matter states. */
  title?: string;
  parse?: typeof parseMarkdown;
}

export interface Markdown {
  /** As stated, or else from a leading `#` heading. */
  title?: string;
  tree: Root;
}

const toHtmlTree = unified()
  .use(remarkRehype, { allowDangerousHtml: true, clobberPrefix: '' })
  .use(rehypeRaw)
  .freeze();
const sanitiser = unified().use(rehypeSanitize, allowList).freeze();

function sanitise(tree: Root, report: Report): Root {
  const before = elementsIn(tree);
  for (const { properties } of before.filter((node) => node.tagName === 'a')) {
    properties.id ??= properties.name;
    // The site decides which links open a new tab, and what a footnote's link is called.
    for (const name of ['name', 'target', 'rel', 'ariaLabel']) delete properties[name];
  }
  const clean = sanitiser.runSync(tree);
  const after = elementsIn(clean);
  const lost = before.flatMap((node, index) =>
    Object.entries(node.properties)
      .filter(([name, value]) => String(value) !== String(after[index]?.properties[name]))
      .map(([name]) => ({ name: name === 'className' ? 'class' : name.toLowerCase(), node })),
  );
  const names = [...new Set(lost.map(({ name }) => name))].join(', ');
  const lines = lost.map(({ node }) => lineOf(node));
  warnOnce(report, `HTML is shown without some of its attributes (${names}).`, lines);
  return clean;
}

const block = /^(blockquote|details|div|dl|figure|h[1-6]|hr|ol|p|pre|section|table|ul)$/;

/** Puts into paragraphs the words and pictures that HTML left standing between blocks. */
function asBlocks(nodes: RootContent[]): Element[] {
  const blocks: Element[] = [];
  let loose: Element | undefined;
  for (const node of nodes) {
    if (node.type === 'element' && block.test(node.tagName)) {
      blocks.push(node);
      loose = undefined;
    } else if (loose || node.type === 'element' || toString(node).trim()) {
      if (!loose) blocks.push((loose = h('p')));
      loose.children.push(node as ElementContent);
    }
  }
  return blocks;
}

function read(markdown: string, options: MarkdownOptions, report: Report): Markdown {
  const { parse = parseMarkdown } = options;
  const warn: Warn = (lines, cause, cure) =>
    warnOnce(report, `${cause}${cure ? `: ${cure}` : ''}.`, lines);
  refuseDeepText(markdown);
  const source = parseDialect(
    withoutComments(markdown, parse, warn).text,
    (text) => refuseDeepTree(parse(text)),
    warn,
  );
  reportForeignSyntax(source, warn);
  reportLosses(source, warn);
  readCodeOptions(source, warn);
  readTypedHtml(source, warn);
  readCallouts(source, warn);
  const unsafe = refuseDeepTree(toHtmlTree.runSync(source));
  followAddresses(unsafe, options, report);

  const tree = sanitise(unsafe, report);
  tree.children = asBlocks(tree.children);
  setAnchors(tree, headingsIn(tree), warn);
  const title = takeTitle(tree, options.title);
  closeUpLevels(headingsIn(tree));
  // Line numbers are most of a tree's memory, and nothing is reported from here on.
  for (const node of [...elementsIn(tree), ...nodesIn(tree, 'text')]) node.position = undefined;
  return { title, tree };
}

export function readMarkdown(markdown: string, options: MarkdownOptions, report: Report): Markdown {
  try {
    return read(markdown, options, report);
  } catch (error) {
    // The parser's own stack may be what overflowed.
    if (!(error instanceof RangeError)) throw error;
    report.error(
      `emphasis, lists, quotes or HTML are nested more than ${deepestNesting} deep: remove some.`,
    );
    return { title: options.title, tree: { type: 'root', children: [] } };
  }
}
