// The steps from Markdown to a compiled text. They load the parser, so `text.ts` calls them seldom.
import type { Element, ElementContent, Root, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import rehypeRaw from 'rehype-raw';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { withFixedSpaces } from '#domain/content/words.ts';
import { readAddresses } from './addresses.ts';
import { dropHidden, sanitise } from './allow-list.ts';
import { readCallouts } from './callouts.ts';
import { withoutComments } from './comments.ts';
import { parseDialect } from './dialects.ts';
import { closeUpLevels, headingsIn, setAnchors, takeAnchors, takeTitle } from './headings.ts';
import { readCodeOptions, reportForeignSyntax, reportLosses } from './losses.ts';
import { elementsIn, textOf } from './nodes.ts';
import { deepestNesting, refuseDeepTree } from './parse.ts';
import { lineOf, warningAt, type TextProblem, type Warn } from './problems.ts';
import { toTemplates } from './templates.ts';
import type { Chapter, MarkdownSource, TextFacts } from './text.ts';
import { readTypedHtml } from './typed-html.ts';

const toHtmlTree = unified()
  .use(remarkRehype, { allowDangerousHtml: true, clobberPrefix: '' })
  .use(rehypeRaw)
  .freeze();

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

function toSafeTree(markdown: string, warn: Warn): Root {
  const source = parseDialect(markdown, warn);
  reportForeignSyntax(source, warn);
  reportLosses(source, warn);
  readCodeOptions(source, warn);
  readTypedHtml(source, warn);
  readCallouts(source, warn);
  const unsafe = refuseDeepTree(toHtmlTree.runSync(source));
  dropHidden(unsafe, warn);
  readAddresses(unsafe, warn);
  return { type: 'root', children: asBlocks(sanitise(unsafe, warn).children) };
}

function fixSpaces(tree: Root): void {
  visit(tree, (node) => {
    if (node.type === 'text') node.value = withFixedSpaces(node.value);
    return node.type === 'element' && /^(code|pre)$/.test(node.tagName) ? SKIP : undefined;
  });
}

const plainTag = /^(a|b|br|code|em|h2|h3|i|li|ol|p|section|span|strong|ul)$/;

const isRich = ({ tagName, properties }: Element): boolean =>
  !plainTag.test(tagName) || String(properties.className) === 'typed';

const idOf = ({ properties }: Element): string => String(properties.id ?? '');

type Compiled = TextFacts & { chapters: Chapter[] };

async function compileText(source: MarkdownSource): Promise<Compiled> {
  const problems: TextProblem[] = [];
  const warnAsTyped: Warn = (lines, cause, cure) => {
    if (lines.length > 0) problems.push(warningAt(lines, cause, cure));
  };
  const { text, typedLine } = withoutComments(source.text, warnAsTyped);
  const warn: Warn = (lines, cause, cure) => warnAsTyped(lines.map(typedLine), cause, cure);

  const tree = toSafeTree(text, warn);
  setAnchors(tree, headingsIn(tree), warn);
  const title = takeTitle(tree, source.title);
  const headings = headingsIn(tree);
  closeUpLevels(headings);
  if (source.headingIds) takeAnchors(headings, source.headingIds);
  fixSpaces(tree);

  const elements = elementsIn(tree);
  const links = elements.filter(({ properties }) => properties.href !== undefined);
  const pictures = elements.filter(({ tagName }) => tagName === 'img');
  return {
    title,
    problems,
    isRich: elements.some(isRich),
    wordCount: tree.children.map(toString).join(' ').match(/\S+/g)?.length ?? 0,
    contents: headings
      .filter((heading) => heading.tagName === 'h2' && textOf(heading))
      .map((heading) => ({ id: idOf(heading), text: textOf(heading) })),
    headingIds: headings.map(idOf),
    anchors: elements.map(idOf).filter(Boolean),
    links: links.map((node) => ({
      address: String(node.properties.href),
      line: typedLine(lineOf(node)),
    })),
    pictures: pictures.map((node) => ({
      path: String(node.properties.src),
      line: typedLine(lineOf(node)),
    })),
    // Last, as it changes the tree.
    chapters: await toTemplates(tree, { links, pictures }, source.takeaways),
  };
}

export async function compile(source: MarkdownSource): Promise<Compiled> {
  try {
    return await compileText(source);
  } catch (error) {
    // The parser's own stack may be what overflowed.
    if (!(error instanceof RangeError)) throw error;
    const cause = `emphasis, lists, quotes or HTML are nested more than ${deepestNesting} deep`;
    const empty = await compileText({ ...source, text: '' });
    return { ...empty, problems: [{ severity: 'error', cause, cure: 'remove some' }] };
  }
}
