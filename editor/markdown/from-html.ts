// What is pasted from Word, Google Docs or a web page, as Markdown.
import { hexToBytes } from '@noble/ciphers/utils.js';
import type { Element, ElementContent, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { Root as Markdown, Text } from 'mdast';
import rehypeParse from 'rehype-parse';
import rehypeRemark from 'rehype-remark';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';

const styleOf = (node: Element): string => String(node.properties.style ?? '');

/** Word writes a list as paragraphs, each with its level in its style and its bullet as text. */
function gatherWordLists(parent: Root | Element): void {
  let open: Element[] = [];
  let lastList: string | undefined;
  parent.children = (parent.children as ElementContent[]).flatMap((node): ElementContent[] => {
    if (node.type !== 'element') return [node];
    const [, id, level] =
      (node.tagName === 'p' && /mso-list:\s*(l\d+) level(\d)/.exec(styleOf(node))) || [];
    if (!level || (id !== lastList && level === '1')) open = [];
    lastList = id;
    if (!level) return [node];

    let bullet = '';
    visit(node, 'element', (inner) => {
      if (!/mso-list:\s*ignore/i.test(styleOf(inner))) return;
      bullet = toString(inner);
      inner.children = [];
    });
    const item = h('li', node.children);
    open = open.slice(0, Number(level));
    if (open.length === Number(level)) {
      open.at(-1)?.children.push(item);
      return [];
    }
    const list = h(/^\s*\w+[.)]/.test(bullet) ? 'ol' : 'ul', item);
    const outer = open.at(-1)?.children.at(-1) as Element | undefined;
    open.push(list);
    outer?.children.push(list);
    return outer ? [] : [list];
  });
}

/** Word processors say in styles and roles what HTML says in tags. */
function retag(node: Element): void {
  const style = styleOf(node);
  const { role, ariaLevel = 2, className } = node.properties;
  if (role === 'heading') node.tagName = `h${Number(ariaLevel)}`;
  // The page's title is its only first-level heading.
  if (node.tagName === 'h1' || String(className) === 'MsoTitle') node.tagName = 'h2';
  if (node.tagName === 'b' && /font-weight:\s*normal/.test(style)) node.tagName = 'div';
  if (node.tagName === 'u') node.tagName = 'span';
  if (node.tagName === 'span' && /(^|[;\s])font-style:\s*italic/.test(style))
    node.children = [h('em', node.children)];
  if (node.tagName === 'span' && /(^|[;\s])font-weight:\s*(bold|[6-9]00)/.test(style))
    node.tagName = 'strong';
  // A Markdown table always has a row of headings.
  if (node.tagName === 'table')
    visit(node, { tagName: 'tr' }, (row: Element) => {
      for (const cell of row.children) if ('tagName' in cell) cell.tagName = 'th';
      return false;
    });
}

function tidy(tree: Root): void {
  visit(tree, (node) => {
    if (node.type === 'text') node.value = node.value.replace(/^\u00a0+$/, ' ');
    if (node.type === 'element') retag(node);
    if (!('children' in node)) return;
    node.children = (node.children as ElementContent[]).filter(({ type }) => type !== 'comment');
    gatherWordLists(node);
  });
}

/** Word bolds the space after a word, which Markdown cannot. It has no loose lists either. */
function tighten(tree: Markdown): void {
  visit(tree, (node, index = 0, parent) => {
    if (node.type === 'list' || node.type === 'listItem') node.spread = false;
    if (node.type !== 'strong' && node.type !== 'emphasis') return;
    const [first, last] = [node.children[0], node.children.at(-1)];
    const space = { type: 'text', value: ' ' } as const;
    if (last?.type === 'text' && /\s$/.test(last.value)) {
      last.value = last.value.trimEnd();
      parent?.children.splice(index + 1, 0, space);
    }
    if (first?.type === 'text' && /^\s/.test(first.value)) {
      first.value = first.value.trimStart();
      parent?.children.splice(index, 0, space);
    }
    if (first === last && first?.type === 'text' && !first.value) Object.assign(node, first);
  });
}

export interface PastedPicture {
  /** The words that stand in its place in the Markdown. */
  mark: string;
  description: string;
  /** Its bytes, or an address within the browser. Absent if it lies on a disk or on another site. */
  source?: Uint8Array<ArrayBuffer> | string;
}

/** Word's HTML names its pictures' files. Their bytes are in its RTF, as hex digits. */
const picturesInRtf = (rtf: string): Uint8Array<ArrayBuffer>[] =>
  [...rtf.matchAll(/\\(?:png|jpeg)blip.{0,200}?((?:89504e47|ffd8ff)[\da-f\s]+)/gis)].map(
    ([, digits = '']) => hexToBytes(digits.replace(/\s/g, '')),
  );

export interface Pasted {
  markdown: string;
  pictures: PastedPicture[];
}

/** Undefined where the HTML has no form to keep, as when Markdown is copied from a code editor. */
export function fromHtml(html: string, rtf = ''): Pasted | undefined {
  if (!/<(h[1-6]|[uo]l|table|a|b|i|img|strong|em|blockquote|p)[\s>]/i.test(html)) return undefined;
  const pictures: PastedPicture[] = [];
  function img(_: unknown, { properties: { alt = '', src } }: Element): Text {
    // With no sign that Markdown would escape, the mark can be found again.
    const words = String(alt)
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 8)
      .join(' ');
    const mark = `(Picture ${pictures.length + 1}${words ? `: ${words}` : ''})`;
    const source = /^(data|blob):/.test(String(src)) ? String(src) : undefined;
    pictures.push({ mark, description: String(alt), source });
    return { type: 'text', value: mark };
  }
  const converter = unified()
    .use(rehypeParse)
    .use(() => tidy)
    .use(rehypeRemark, { handlers: { img } })
    .use(() => tighten)
    .use(remarkGfm)
    .use(remarkStringify, { bullet: '-' });
  const markdown = String(converter.processSync(html)).trim();

  // Only their order tells which is which, so they must be as many.
  const inRtf = picturesInRtf(rtf);
  if (inRtf.length === pictures.length)
    for (const [index, picture] of pictures.entries()) picture.source ??= inRtf[index];
  return markdown ? { markdown, pictures } : undefined;
}
