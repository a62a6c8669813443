// Decides, for each tag that an author typed, whether it is markup or a word in the text.
import type { Html, Parents, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { embeddingTags, isKnownTag, standIns } from './allow-list.ts';
import { blanked, lineOf, lineWithin, type Warn } from './problems.ts';

/** A comment, a tag, or the start of what is neither. */
const piece =
  /<!--(?:-?>|[^]*?(?:-->|$))|<\/?([a-z][a-z\d-]*)(?:[\s/](?:"[^"]*"|'[^']*'|[^'"<>])*)?>|<[?!/]?[\w[]*/gi;

interface Piece {
  typed: string;
  name: string;
  line: number;
  isInBlock: boolean;
  isMarkup?: boolean;
}

const emptyTag = /^(br|hr|wbr|col)$/;
const endIsOptional = /^(p|li|dt|dd|tr|td|th|thead|tbody|tfoot)$/;

/** Tags that mean something only inside another: elsewhere a browser drops or ignores them. */
const requiredAncestors: [RegExp, string][] = [
  [/^(caption|col|colgroup|thead|tbody|tfoot|tr|td|th)$/, 'table'],
  [/^summary$/, 'details'],
  [/^figcaption$/, 'figure'],
];

/** Where other generators end a post's excerpt. It holds none of the author's words. */
const excerptMark = /^<!--\s*(more|truncate)\s*-->$/;

const isComment = ({ typed }: Piece): boolean => typed.startsWith('<!--');
const isEndTag = ({ typed }: Piece): boolean => typed.startsWith('</');
const hasSource = ({ typed }: Piece): boolean => /\ssrc(set)?\s*=/i.test(typed);

function piecesOf(node: Html, parent?: Parents): Piece[] {
  const isInBlock = !/^(paragraph|heading|tableCell|emphasis|strong|link)$/.test(
    parent?.type ?? '',
  );
  return [...node.value.matchAll(piece)].map(({ 0: typed, 1: name = '', index }) => ({
    typed,
    name: name.toLowerCase(),
    line: lineWithin(node, index),
    isInBlock,
  }));
}

/** A known tag is markup if it is complete. One that is never closed is being talked about. */
function findMarkup(pieces: Piece[]): void {
  const open: Piece[] = [];
  for (const tag of pieces.filter(({ name }) => isKnownTag(name))) {
    const ancestor = requiredAncestors.find(([names]) => names.test(tag.name))?.[1];
    if (ancestor && !open.some(({ name }) => name === ancestor)) continue;

    if (emptyTag.test(tag.name)) tag.isMarkup = true;
    else if (isEndTag(tag)) {
      const start = open.findLast(({ name }) => name === tag.name);
      if (!start) continue;
      open.splice(open.indexOf(start), 1);
      start.isMarkup = tag.isMarkup = true;
    } else {
      tag.isMarkup = hasSource(tag) || (tag.isInBlock && endIsOptional.test(tag.name));
      open.push(tag);
    }
  }
}

function rewritten(tag: Piece): string {
  if (isComment(tag)) return `<!--${blanked(tag.typed)}-->`;
  if (!tag.isMarkup) return tag.typed.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  // <embed> has no end tag, so whatever was inside a player stays as ordinary text.
  const name = embeddingTags.includes(tag.name) ? 'embed' : standIns.get(tag.name);
  return name ? tag.typed.replace(/[a-z]+/i, name) : tag.typed;
}

/** Other generators read Markdown inside a block of HTML, and CommonMark does not. */
const markdownLinesIn = (node: Html): number[] =>
  node.value
    .replace(/<(pre|code)\b[^]*?<\/\1>|<[^<>]*>/g, blanked)
    .split('\n')
    .flatMap((text, index) =>
      /\*\*\S.*\*\*|`.+`|\]\(\S+\)|^([-*]|#+) \S/.test(text) ? (lineOf(node) ?? 1) + index : [],
    );

export function readTypedHtml(tree: Root, warn: Warn): void {
  const found: { node: Html; parent?: Parents; pieces: Piece[] }[] = [];
  visit(tree, 'html', (node, _, parent) => {
    found.push({ node, parent, pieces: piecesOf(node, parent) });
  });
  const all = found.flatMap(({ pieces }) => pieces);
  findMarkup(all);

  const isWord = (tag: Piece): boolean => !tag.isMarkup && !isComment(tag);
  for (const { node, parent, pieces } of found) {
    const replacements = pieces.map(rewritten).values();
    node.value = node.value.replace(piece, () => replacements.next().value ?? '');
    // A prompt between <system> and </system> keeps its lines.
    if (parent?.type === 'paragraph' && parent.children[0] === node && pieces.every(isWord)) {
      parent.data = { hProperties: { className: ['typed'] } };
    }
  }

  const unread = found.flatMap(({ node }) => markdownLinesIn(node));
  warn(unread, 'Markdown inside HTML is shown as typed', 'leave a blank line around it');

  const linesOf = (pieces: Piece[]): number[] => pieces.map(({ line }) => line);
  const words = all.filter((tag) => isWord(tag) && tag.typed !== '<');
  const names = new Set(words.map(({ name, typed }) => (name ? `<${name}>` : typed)));
  const cure = 'put a tag in `backticks` if you mean that, and otherwise close or remove it';
  warn(linesOf(words), `HTML is shown as typed (${[...names].join(', ')})`, cure);

  const comments = all.filter((tag) => isComment(tag) && !excerptMark.test(tag.typed));
  warn(linesOf(comments), 'a <!-- comment --> is left out of the page');
  const endless = comments.filter(({ typed }) => !typed.endsWith('-->'));
  warn(linesOf(endless), 'this comment has no -->, so it hides what follows', 'close it');
}
