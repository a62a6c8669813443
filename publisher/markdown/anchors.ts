// Gives each heading an anchor, and keeps every anchor apart from the others on its page.
import { unescape } from 'node:querystring';
import GithubSlugger from 'github-slugger';
import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { latinSlugOf, slugOf } from '../content/slug.ts';
import { elementsIn } from './nodes.ts';
import { headingsIn } from './outline.ts';
import { lineOf, type Warn } from './problems.ts';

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
export function keepAnchors(translation: Root, original: Root): void {
  takeAnchors(
    headingsIn(translation),
    headingsIn(original).map(({ properties }) => String(properties.id)),
  );
}

export function takeAnchors(headings: Element[], ids: string[]): void {
  if (headings.length !== ids.length) return;
  for (const [index, { properties, children }] of headings.entries()) {
    if (!ids.includes(String(properties.id))) children.unshift(h('span', { id: properties.id }));
    properties.id = ids[index];
  }
}
