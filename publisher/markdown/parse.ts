// Markdown to its syntax tree. A text that is nested too deeply is refused with a RangeError, as
// from an overflowing stack, so that one handler serves for both.
import type { Root } from 'mdast';
import { directiveFromMarkdown } from 'mdast-util-directive';
import { htmlFlow } from 'micromark-core-commonmark';
import { directive } from 'micromark-extension-directive';
import type { Construct, Extension } from 'micromark-util-types';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isKnownTag } from './allow-list.ts';
import type { Nested } from './nodes.ts';

const colon = ':'.charCodeAt(0);
const lessThan = '<'.charCodeAt(0);

/** Only `:::note` boxes: the other kinds of directive would eat text such as `LLM01:2025`. */
const containers: Extension = {
  flow: { [colon]: [directive().flow?.[colon] ?? []].flat().filter(({ concrete }) => concrete) },
};

/**
 * Lets only a comment or a known tag open a block of HTML. A paragraph that starts with the word
 * `<script>` would otherwise swallow all the Markdown after it.
 */
function knownHtmlBlocks(markdown: string): Extension {
  const opening = /[ \t]*<(?:(!--)|\/?([a-z][a-z\d-]*))/iy;
  const block: Construct = {
    ...htmlFlow,
    name: 'knownHtmlFlow',
    tokenize(effects, ok, nok) {
      opening.lastIndex = this.now().offset;
      const [, comment, name = ''] = opening.exec(markdown) ?? [];
      return comment || isKnownTag(name) ? htmlFlow.tokenize.call(this, effects, ok, nok) : nok;
    },
  };
  return { disable: { null: ['htmlFlow'] }, flow: { [lessThan]: block } };
}

export const deepestNesting = 100;

/** A level of emphasis or of a list takes up to two characters. */
const mostMarks = 2 * deepestNesting;

const code = /^[ \t>]*(```|~~~)[^]*?^[ \t>]*\1|`[^`\n]+`/gm;
const blockMarks = new RegExp(
  String.raw`^(?:[ \t]*(?:>|(?:[-*+]|\d+[.)]) )){${mostMarks}}.*\w|^ {${2 * mostMarks},}[-*+\d]`,
  'm',
);

/** The most marks that are opened and then closed, one inside the other. */
function inlineDepth(paragraph: string): number {
  let [open, peak, deepest] = [0, 0, 0];
  for (const { 0: marks, index } of paragraph.matchAll(/[*_~]+|!\[|\]\(/g)) {
    const [before = ' ', after = ' '] = [paragraph[index - 1], paragraph[index + marks.length]];
    if (marks !== '![' && open > 0 && before.trim()) open = Math.max(open - marks.length, 0);
    else if (marks !== '](' && after.trim()) open += marks.length;
    peak = Math.max(peak, open);
    deepest = Math.max(deepest, peak - open);
  }
  return deepest;
}

/** The parser's time grows with the square of the depth, so what is far too deep never reaches it. */
function refuseDeepText(markdown: string): void {
  const text = markdown.replace(code, 'code');
  const isDeep = (paragraph: string): boolean => inlineDepth(paragraph) > mostMarks;
  if (blockMarks.test(text) || text.split(/\n\s*\n/).some(isDeep))
    throw new RangeError('Nested too deeply');
}

/** Every later step recurses, so depth is refused before any of them can overflow the stack. */
export function refuseDeepTree<Tree extends Nested>(tree: Tree): Tree {
  let level: Nested[] = [tree];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > deepestNesting) throw new RangeError('Nested too deeply');
    level = level.flatMap(({ children = [] }) => children);
  }
  return tree;
}

export function parseMarkdown(markdown: string): Root {
  refuseDeepText(markdown);
  const parser = unified()
    .data('micromarkExtensions', [containers, knownHtmlBlocks(markdown)])
    .data('fromMarkdownExtensions', [directiveFromMarkdown()])
    .use(remarkParse)
    .use(remarkGfm, { singleTilde: false });
  return refuseDeepTree(parser.parse(markdown));
}
