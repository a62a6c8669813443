import { SKIP, visit } from 'unist-util-visit';
import { parseMarkdown } from './parse.ts';

const escaped = (text: string): string => text.replace(/[\\<>[\]*_`~&]/g, '\\$&');

/** Markdown in which all that looks like HTML is text. Code and <addresses> are left alone. */
export function escapeHtml(markdown: string): string {
  const letters = markdown.split('');
  const tagStart = /\\.|<(?=[a-z/!?])/gi;
  visit(parseMarkdown(markdown, true), (node) => {
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
    const typed = markdown.slice(start, end);
    // A bare address would take in the backslash that follows it, so it becomes a full link.
    if (node.type === 'link' && /^[^[<]/.test(typed) && markdown[end] === '<') {
      letters.fill('', start, end)[start] = `[${escaped(typed)}](<${escaped(node.url)}>)`;
      return SKIP;
    }
    if (!['paragraph', 'heading', 'tableCell'].includes(node.type)) return undefined;
    const kept: [number, number][] = [];
    visit(node, ({ type, position }) => {
      const [from = 0, to = 0] = [position?.start.offset, position?.end.offset];
      if (type === 'inlineCode' || (type === 'link' && markdown[from] === '<'))
        kept.push([from, to]);
    });
    for (const { 0: found, index } of typed.matchAll(tagStart)) {
      const at = start + index;
      const isKept =
        kept.some(([from, to]) => at >= from && at < to) ||
        ['](', ']: '].some((mark) => markdown.endsWith(mark, at));
      if (found === '<' && !isKept) letters[at] = '\\<';
    }
    return undefined;
  });
  return letters.join('');
}
