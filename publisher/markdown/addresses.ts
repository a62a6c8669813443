// Keeps the links and pictures that a page may have. Nothing is fetched from elsewhere.
import type { Element, ElementContent, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { visit } from 'unist-util-visit';
import { isElsewhere, pathOf } from './links.ts';
import { lineOf, type Warn } from './problems.ts';

/** As a browser reads it, so that nothing can pass here as a path and be followed as a scheme. */
const asBrowsersRead = (address: unknown): string =>
  String(address)
    .replace(/\p{Cc}/gu, '')
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\/{2,}/, 'https://')
    .replace(/^[a-z]+:/i, (scheme) => scheme.toLowerCase());

function isUsable(address: string): boolean {
  if (/^https?:\/\//.test(address)) return URL.canParse(address);
  return /^(#|mailto:|tel:)/.test(address) || (!isElsewhere(address) && pathOf(address) !== '');
}

function readLink(link: Element, warn: Warn): void {
  const address = asBrowsersRead(link.properties.href);
  if (isUsable(address)) {
    link.properties.href = address;
    const isEmpty = !toString(link).trim() && !link.children.some(({ type }) => type === 'element');
    if (isEmpty) link.children = [{ type: 'text', value: address }];
    return;
  }
  delete link.properties.href;
  const cause = `the link to "${address.slice(0, 60)}" is shown as text`;
  warn([lineOf(link)], cause, 'start it with https://, mailto:, tel:, # or /');
}

/** What stands in for a picture or a player that the page may not load by itself. */
function linkInstead(node: Element, isInLink: boolean, warn: Warn): ElementContent {
  const { src, alt, title } = node.properties;
  if (!src) return { type: 'text', value: String(alt ?? '') };
  const address = asBrowsersRead(src);
  const isData = address.startsWith('data:');
  const words = String(alt || title || (isData ? '' : address));
  const isLink = !isInLink && !isData;
  const lines = [lineOf(node)];
  if (node.tagName === 'img') {
    const cause = `this picture is not a file of the site, so ${isLink ? 'a link' : 'its description'} is shown`;
    warn(lines, cause, 'save it beside this file');
  } else {
    warn(
      lines,
      'a frame or player is shown as a link, so that nothing is loaded until the visitor asks',
    );
  }
  if (!isLink) return { type: 'text', value: words };
  return { ...h('a', { href: address }, words), position: node.position };
}

export function readAddresses(tree: Root, warn: Warn): void {
  const linked = new Set<Element>();
  visit(tree, 'element', (node, index, parent) => {
    const { tagName, properties } = node;
    if (tagName === 'a' && properties.href !== undefined) {
      readLink(node, warn);
      visit(node, 'element', (inner) => void linked.add(inner));
    }
    if (tagName !== 'img' && tagName !== 'embed') return undefined;

    const source = asBrowsersRead(properties.src ?? '');
    if (tagName === 'img' && source && !isElsewhere(source) && !/\.(mp4|webm|mov)$/i.test(source)) {
      properties.src = pathOf(source);
      // The site gives it its true proportions.
      for (const name of ['height', 'loading']) delete properties[name];
      return undefined;
    }
    parent?.children.splice(index ?? 0, 1, linkInstead(node, linked.has(node), warn));
    // The new link is visited in its turn.
    return index;
  });
}
