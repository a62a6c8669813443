// The frames, captions and labels around a text's blocks.
import type { Element, ElementContent, Root } from 'hast';
import { h } from 'hastscript';
import { visit } from 'unist-util-visit';
import { calloutKind } from './callouts.ts';
import { contentOf, isTag, rankOf, textOf } from './nodes.ts';
import type { WordName } from './text.ts';

/** Gives the slot for a word that each language fills in. */
type Word = (name: WordName, number?: number) => string;

/** Changes an element, or gives others to take its place. */
type Dresser = (node: Element, word: Word) => Element | Element[] | void;

const classesOf = (node?: ElementContent): string[] =>
  node?.type === 'element' ? [node.properties.className ?? []].flat().map(String) : [];

/** Focus lets a keyboard scroll the box. */
const scrollable = { tabIndex: 0, role: 'group' };

const codeBlock: Dresser = (pre, word) => {
  const [code] = contentOf(pre);
  const language = classesOf(code)
    .find((name) => name.startsWith('language-'))
    ?.replace('language-', '');
  const isTranscript = language === 'transcript';
  const title = isTag(code, /^code$/) ? code.properties.dataTitle : undefined;
  const label = String(title ?? (isTranscript ? word('transcript') : (language ?? word('code'))));
  if (isTag(code, /^code$/)) code.properties = { id: code.properties.id };
  if (!isTranscript) Object.assign(pre.properties, scrollable, { ariaLabel: word('code') });
  const copy = {
    type: 'button',
    ariaLive: 'polite',
    dataCopy: word('copy'),
    dataCopied: word('copied'),
  };
  return h(isTranscript ? '.code.transcript' : '.code', [
    h('.code-bar', [h('span', label), h('button', copy, word('copy'))]),
    pre,
  ]);
};

const callout: Dresser = (box, word) => {
  const kind = calloutKind(box.properties.dataCallout);
  if (!kind) return;
  box.properties.role = 'note';
  if (classesOf(contentOf(box)[0]).includes('callout-title')) return;
  box.children.unshift(h('p.callout-title', word(kind)));
};

const heading: Dresser = (node, word) => {
  if (node.properties.id === 'footnote-label') return h('h2#footnote-label', word('footnotes'));
  // The headings' face has no bold, and a browser would smear it to make one.
  node.children = node.children.flatMap((child) =>
    isTag(child, /^strong$/) ? child.children : child,
  );
  if (/^\d+\./.test(textOf(node))) node.properties.className = ['numbered'];
  return node;
};

const footnoteList: Dresser = (section, word) => {
  if (section.properties.dataFootnotes === undefined) return;
  const notes = section.children.find((child) => isTag(child, /^ol$/));
  for (const [index, note] of (notes ? contentOf(notes) : []).entries()) {
    visit(note, 'element', ({ properties }) => {
      if (properties.dataFootnoteBackref === undefined) return;
      properties.ariaLabel = word('backToText', index + 1);
    });
  }
};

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
function withFigures(paragraph: Element): Element | Element[] {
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

const dressers: Partial<Record<string, Dresser>> = {
  pre: codeBlock,
  p: withFigures,
  div: callout,
  section: footnoteList,
  h2: heading,
  h3: heading,
  table: (table, word) => h('.table', { ...scrollable, ariaLabel: word('table') }, table),
  // Left to itself, a browser sets a sentence one word to a line before it lets a table scroll.
  td: (cell) => {
    if (textOf(cell).length > 30) cell.properties.className = ['wordy'];
  },
  input: ({ properties }, word) => {
    properties.ariaLabel = properties.checked ? word('done') : word('notDone');
  },
};

/** Boxes a list together with its heading, where that announces the key takeaways. */
function boxTakeaways({ children }: Root, takeaways: string): void {
  const announces = (node: Element): boolean =>
    ['key takeaway', takeaways.toLowerCase()].some((name) =>
      textOf(node).toLowerCase().includes(name),
    );
  for (const [index, node] of children.entries()) {
    const list = children[index + 1];
    if (node.type !== 'element' || !rankOf(node) || !isTag(list, /^[ou]l$/)) continue;
    if (announces(node)) children.splice(index, 2, h('section.takeaways', node, list));
  }
}

function dressWithin(parent: Root | Element, word: Word): void {
  parent.children = parent.children.flatMap((node) => {
    if (node.type !== 'element') return node;
    dressWithin(node, word);
    return dressers[node.tagName]?.(node, word) ?? node;
  });
}

export function dressBlocks(tree: Root, word: Word, takeaways: string = 'key takeaway'): void {
  dressWithin(tree, word);
  boxTakeaways(tree, takeaways);
}
