import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';

/** Reads Markdown as format 1 did, with no HTML in it. */
export const withoutHtml = unified()
  .data('micromarkExtensions', [{ disable: { null: ['htmlFlow', 'htmlText'] } }])
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false });

const escaped = (text: string): string => text.replace(/[\\<>[\]*_`~&]/g, '\\$&');

/** Markdown in which all that looks like HTML is text. Code and <addresses> are left alone. */
export function escapeHtml(markdown: string): string {
  const letters = markdown.split('');
  const tagStart = /\\.|<(?=[a-z/!?])/gi;
  visit(withoutHtml.parse(markdown), (node) => {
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
      const isLink = type === 'link' || type === 'image';
      if (type === 'inlineCode' || (isLink && markdown[from] === '<')) kept.push([from, to]);
      else if (isLink && markdown[to - 1] === ')')
        kept.push([Math.max(from, markdown.lastIndexOf('](', to)), to]);
    });
    for (const { 0: found, index } of typed.matchAll(tagStart)) {
      const at = start + index;
      if (found !== '<' || kept.some(([from, to]) => at >= from && at < to)) continue;
      letters[at] = '\\<';
      // Once escaped, it could pass for the address of a link or of a definition.
      const [, mark = ''] = /\]([(:]\s*)$/.exec(typed.slice(0, index)) ?? [];
      if (mark) letters[at - mark.length] = `\\${mark[0]}`;
    }
    return undefined;
  });
  return letters.join('');
}
