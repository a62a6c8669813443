// Refuses a text that is nested too deeply. Both checks throw a RangeError, as an overflowing
// stack does, so that one handler serves for all three.
import type { Nested } from './nodes.ts';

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
export function refuseDeepText(markdown: string): void {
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
