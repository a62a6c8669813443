import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { contentOf, isTag } from './nodes.ts';

/** A picture on its own is a figure. Its caption is its title, or an italic line right below it. */
function figure(paragraph: Element): Element | undefined {
  const [first, below, extra] = contentOf(paragraph).filter(
    (child): boolean => !isTag(child, /^br$/),
  );
  const [picture, beside] = isTag(first, /^(a|span)$/) ? contentOf(first) : [first];
  const italics = below?.type === 'element' && below.tagName === 'em' ? below.children : undefined;
  if (!isTag(picture, /^img$/) || beside || extra || (below && !italics)) return undefined;
  const { title } = picture.properties;
  if (!italics) delete picture.properties.title;
  const caption = italics ?? (title && String(title));
  const { id } = paragraph.properties;
  return h('figure', { id }, first, caption ? h('figcaption', caption) : []);
}

const endsLine = (node: ElementContent | undefined, lineEnd: RegExp): boolean =>
  node?.type === 'text' ? lineEnd.test(node.value) : !node || isTag(node, /^br$/);

/** A picture with a caption that has a line to itself leaves its paragraph, so that the caption shows. */
export function withFigures(paragraph: Element): Element | Element[] {
  const whole = figure(paragraph);
  if (whole) return whole;
  const parts: Element[] = [{ ...paragraph, children: [] }];
  for (const [index, node] of paragraph.children.entries()) {
    const [before, after] = [paragraph.children[index - 1], paragraph.children[index + 1]];
    const isAlone = endsLine(before, /\n\s*$/) && endsLine(after, /^\s*\n/);
    const own = isAlone && isTag(node, /^img$/) && node.properties.title && figure(h('p', node));
    if (own) parts.push(own, h('p'));
    else parts.at(-1)?.children.push(node);
  }
  const hasContent = (part: Element): boolean =>
    contentOf(part).some((child): boolean => !isTag(child, /^br$/));
  return parts.length === 1 ? paragraph : parts.filter(hasContent);
}
