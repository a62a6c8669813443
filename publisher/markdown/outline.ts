// Fits a text's headings beneath the page's one h1.
import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { elementsIn } from './nodes.ts';

export const rankOf = (node?: Root['children'][number]): number =>
  node?.type === 'element' ? Number(/^h([1-6])$/.exec(node.tagName)?.[1] ?? 0) : 0;

export const textOf = (node: Element): string => toString(node).replace(/\s+/g, ' ').trim();

/** The author's headings, without the one that is added above the footnotes. */
export const headingsIn = (tree: Root): Element[] =>
  elementsIn(tree).filter((node) => rankOf(node) && node.properties.id !== 'footnote-label');

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Takes out a leading heading that is the title, and gives the title. Its anchors stay. */
export function takeTitle(tree: Root, stated?: string): string | undefined {
  const [first, next] = tree.children;
  if (first?.type !== 'element' || !rankOf(first)) return stated;
  const text = textOf(first);
  if (stated ? lettersOf(stated) !== lettersOf(text) : rankOf(first) !== 1) return stated;
  const anchors = [first, ...first.children].flatMap((node) =>
    node.type === 'element' && node.properties.id ? h('span', { id: node.properties.id }) : [],
  );
  const isText =
    next?.type === 'element' &&
    (rankOf(next) || (next.children[0]?.type === 'text' && next.tagName === 'p'));
  if (isText) next.children.unshift(...anchors);
  tree.children.splice(0, 1, ...(isText ? [] : [h('p', anchors)]));
  return stated ?? text;
}

/** Each heading goes one level below the nearest earlier one that outranks it. */
export function closeUpLevels(headings: Element[]): void {
  // A lone `#` is a second title, and not a chapter that holds all the others.
  const highest = headings.filter((heading) => rankOf(heading) === 1).length === 1 ? 2 : 1;
  let above: number[] = [];
  for (const heading of headings) {
    const rank = Math.max(rankOf(heading), highest);
    above = [...above.filter((other) => other < rank), rank];
    heading.tagName = `h${Math.min(above.length + 1, 6)}`;
  }
}
