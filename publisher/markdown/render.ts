// A checked tree to the HTML of one language. What is added here is ours, and needs no sanitising.
import type { Element, Root } from 'hast';
import rehypeStringify from 'rehype-stringify';
import { unified } from 'unified';
import type { Picture } from '#domain/picture.ts';
import type { Heading } from '#domain/prose.ts';
import type { Messages } from '#messages/wording.ts';
import { dressBlocks } from './blocks.ts';
import { highlight } from './highlight.ts';
import { wordFor } from './prose.ts';
import { elementsIn } from './nodes.ts';
import { headingsIn, textOf } from './outline.ts';

export interface SizedPicture extends Picture {
  width: number;
  height: number;
}

interface RenderOptions {
  words: Messages['prose'];
  /** The address of a path from the site's root. */
  linkTo: (path: string) => string;
  publishPicture: (file: string) => Promise<SizedPicture>;
  /** Gives the file's address. */
  publishFile: (file: string) => Promise<string>;
}

const writer = unified().use(rehypeStringify).freeze();

export const toHtml = (children: Root['children']): string =>
  writer.stringify({ type: 'root', children });

/** The text's column is 39rem at its widest. */
const columnWidth = 624;

function placePicture({ properties }: Element, picture: SizedPicture): void {
  const given = String(properties.width);
  const stated = Math.round(parseFloat(given) * (given.endsWith('%') ? columnWidth / 100 : 1));
  const width = stated > 0 ? Math.min(stated, picture.width) : picture.width;
  const shown = Math.min(width, columnWidth);
  Object.assign(properties, {
    alt: properties.alt ?? '',
    // Before the address, which some browsers fetch as soon as they meet it.
    loading: 'lazy',
    width,
    height: Math.max(1, Math.round((width * picture.height) / picture.width)),
    sizes: picture.srcset && `(min-width: ${shown}px) ${shown}px, 100vw`,
    srcSet: picture.srcset,
    src: picture.src,
  });
}

async function placeAddress(node: Element, options: RenderOptions): Promise<void> {
  const { tagName, properties, data } = node;
  const address = String(properties.href);
  if (tagName === 'img' && data?.file) placePicture(node, await options.publishPicture(data.file));
  else if (data?.file) properties.href = await options.publishFile(data.file);
  else if (address.startsWith('/')) properties.href = options.linkTo(address);
  if (String(properties.href).startsWith('http'))
    Object.assign(properties, { target: '_blank', rel: ['noopener'] });
}

/** The main headings, for a table of contents. */
export const contentsOf = (tree: Root): Heading[] =>
  headingsIn(tree)
    .filter((heading) => heading.tagName === 'h2' && textOf(heading))
    .map((heading) => ({ id: String(heading.properties.id), text: textOf(heading) }));

const plainTag = /^(a|b|br|code|em|h2|h3|i|li|ol|p|section|span|strong|ul)$/;

/** Whether the text has more than the site's own stylesheet provides for. */
export const hasRichBlocks = (tree: Root): boolean =>
  elementsIn(tree).some(
    ({ tagName, properties }) =>
      !plainTag.test(tagName) || String(properties.className) === 'typed',
  );

/** A copy of the tree, with its addresses, pictures and added words in place. */
export async function renderTree(source: Root, options: RenderOptions): Promise<Root> {
  const tree = structuredClone(source);
  await Promise.all(elementsIn(tree).map((node) => placeAddress(node, options)));
  highlight(tree);
  dressBlocks(
    tree,
    (word, number) => wordFor({ word, number }, options.words),
    options.words.keyTakeaways,
  );
  return tree;
}

/** Splits a text before each main heading, or the box that one opens. */
export function chaptersOf({ children }: Root): Element[][] {
  const chapters: Element[][] = [];
  for (const node of children.filter((child) => child.type === 'element')) {
    const opening = node.tagName === 'section' ? node.children[0] : node;
    const isStart = opening?.type === 'element' && opening.tagName === 'h2';
    if (chapters.length === 0 || isStart) chapters.push([]);
    chapters.at(-1)?.push(node);
  }
  return chapters;
}
