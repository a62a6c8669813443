// Writes a safe tree as HTML with slots. What is added here is ours, and needs no sanitising.
import { randomBytes } from 'node:crypto';
import type { Element, Root } from 'hast';
import rehypeStringify from 'rehype-stringify';
import { unified } from 'unified';
import { dressBlocks } from './blocks.ts';
import { elementsIn } from './nodes.ts';
import type { Chapter, Slot, Template } from './text.ts';

const writer = unified().use(rehypeStringify).freeze();

/** Marks a slot until the HTML is split. No author can know it, and no result holds it. */
const secret = `x${randomBytes(16).toString('hex')}`;
const mark = new RegExp(`${secret}(\\d+)x`);

/** Splits a text before each main heading, or the box that one opens. */
function chaptersOf({ children }: Root): Element[][] {
  const chapters: Element[][] = [];
  for (const node of children.filter((child) => child.type === 'element')) {
    const opening = node.tagName === 'section' ? node.children[0] : node;
    const isStart = opening?.type === 'element' && opening.tagName === 'h2';
    if (chapters.length === 0 || isStart) chapters.push([]);
    chapters.at(-1)?.push(node);
  }
  return chapters;
}

export async function toTemplates(
  tree: Root,
  { links, pictures }: Record<'links' | 'pictures', Element[]>,
  takeaways?: string,
): Promise<Chapter[]> {
  const slots: Slot[] = [];
  const markOf = (slot: Slot): string => `${secret}${slots.push(slot) - 1}x`;

  for (const [link, node] of links.entries()) {
    const { href, ...others } = node.properties;
    const address = String(href);
    if (/^https?:/.test(address)) {
      Object.assign(node.properties, { target: '_blank', rel: ['noopener'] });
    } else if (!/^(#|mailto:|tel:)/.test(address)) {
      node.properties = { [markOf({ link })]: true, ...others };
    }
  }
  for (const [picture, node] of pictures.entries()) {
    const { src: _, width, ...others } = node.properties;
    const slot = markOf({ picture, width: width?.toString() });
    // `loading` comes before the address, which some browsers fetch as soon as they meet it.
    node.properties = { ...others, alt: others.alt ?? '', loading: 'lazy', [slot]: true };
  }
  if (elementsIn(tree).some(({ tagName }) => tagName === 'pre')) {
    const { highlight } = await import('./highlight.ts');
    highlight(tree);
  }
  dressBlocks(tree, (word, number) => markOf({ word, number }), takeaways);

  const templateOf = (children: Element[]): Template =>
    writer
      .stringify({ type: 'root', children })
      .split(mark)
      .flatMap((part, index) => (index % 2 === 0 ? part : (slots[Number(part)] ?? [])));
  return chaptersOf(tree).map((nodes) =>
    nodes[0]?.tagName === 'h2'
      ? { heading: templateOf(nodes.slice(0, 1)), body: templateOf(nodes.slice(1)) }
      : { body: templateOf(nodes) },
  );
}
