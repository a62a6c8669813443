// Fits a text's headings beneath the page's one h1, and gives each an anchor of its own.
import { unescape } from 'node:querystring';
import GithubSlugger from 'github-slugger';
import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { latinSlugOf, slugOf } from '../content/slug.ts';
import { elementsIn, rankOf, textOf } from './nodes.ts';
import { lineOf, type Warn } from './problems.ts';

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

/** The ids of the frame around every page. */
const shellId = /^(root|main|(contact|menu)(-title)?|contact-(\w+Name|email|message)|site:data)$/;

/** Takes `{#id}` off the end of a heading. */
function statedId({ children }: Element): string | undefined {
  const last = children.at(-1);
  if (last?.type !== 'text') return undefined;
  const [mark, id] = /\s*\{#([^\s{}]+)\}\s*$/.exec(last.value) ?? [];
  if (mark) last.value = last.value.slice(0, -mark.length);
  return id;
}

export function setAnchors(tree: Root, headings: Element[], warn: Warn): void {
  const taken = new Set<string>();
  const isFree = (id: string): boolean => !taken.has(id) && !shellId.test(id);
  function claim(stem: string): string {
    let id = stem;
    for (let count = 2; !isFree(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  }

  const typed = headings.map((heading) => toString(heading));
  for (const heading of headings) heading.properties.id ??= statedId(heading);
  for (const node of elementsIn(tree).filter(({ properties }) => properties.id)) {
    const wanted = unescape(String(node.properties.id));
    const id = (node.properties.id = claim(wanted));
    if (id !== wanted) warn([lineOf(node)], `#${wanted} is in use, so this anchor is #${id}`);
  }

  // A heading answers to its Latin anchor, which links to this site use, and to GitHub's.
  const latinIds = typed.map((text, index) => {
    const stem = latinSlugOf(text) || 'section';
    return stem === headings[index]?.properties.id ? stem : claim(stem);
  });
  const github = new GithubSlugger();
  for (const [index, heading] of headings.entries()) {
    const text = toString(heading).trim();
    const githubId = github.slug(text);
    const ids = [latinIds[index], ...(githubId && isFree(githubId) ? [claim(githubId)] : [])];
    const losesLetters = !latinSlugOf(text) || latinSlugOf(text) !== slugOf(text);
    const id = (heading.properties.id ||= losesLetters ? ids.at(-1) : ids[0]);
    const others = ids.filter((other) => other !== id);
    heading.children.unshift(...others.map((other) => h('span', { id: other })));
  }
}

/** A translation with the same headings takes its original's anchors, and answers to its own too. */
export function takeAnchors(headings: Element[], ids: string[]): void {
  if (headings.length !== ids.length) return;
  for (const [index, { properties, children }] of headings.entries()) {
    if (!ids.includes(String(properties.id))) children.unshift(h('span', { id: properties.id }));
    properties.id = ids[index];
  }
}
