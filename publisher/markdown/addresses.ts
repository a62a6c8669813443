// Follows each link and picture to a page or a file of the site. Nothing is fetched from elsewhere.
import { unescape } from 'node:querystring';
import type { Element, ElementContent, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { visit } from 'unist-util-visit';
import { lineOf, type Report } from './report.ts';

declare module 'hast' {
  interface ElementData {
    /** The owner's file that a picture shows, or that a link offers. */
    file?: string;
  }
}

/** What a path that is written in one file leads to. */
export interface Surroundings {
  /** A page's path from the site's root. */
  pageAt: (path: string) => string | undefined;
  fileAt: (path: string) => string | undefined;
}

export const isPicture = (path: string): boolean => /\.(jpe?g|png|gif|webp|avif|svg)$/i.test(path);

export const isElsewhere = (address: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(address);

export const missingPicture = (path: string): string =>
  `the picture "${path}" is missing: put a file of exactly that name beside this one, in covers/ or in public/.`;

/** As a browser reads it, so that nothing can pass here as a path and be followed as a scheme. */
const asBrowsersRead = (address: unknown): string =>
  String(address)
    .replace(/\p{Cc}/gu, '')
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\/{2,}/, 'https://')
    .replace(/^[a-z]+:/i, (scheme) => scheme.toLowerCase());

const pathOf = (address: string): string => unescape(address.replace(/[?#].*/s, ''));

function followLink(link: Element, around: Surroundings, report: Report): void {
  const address = asBrowsersRead(link.properties.href);
  link.properties.href = address;
  // The build checks anchors, and paths from the root, once it has made every page.
  if (/^(#|mailto:|tel:)/.test(address)) return;
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return;
  const path = pathOf(address);
  if (isElsewhere(address) || !path) {
    delete link.properties.href;
    const remedy = 'start it with https://, mailto:, tel:, # or /';
    report.warn(`the link to "${address.slice(0, 60)}" is shown as text: ${remedy}.`, lineOf(link));
    return;
  }

  const page = around.pageAt(path);
  if (page) link.properties.href = page + address.replace(/^[^?#]*/, '');
  if (page || address.startsWith('/')) return;
  const file = /\.(md|markdown)$/i.test(path) ? undefined : around.fileAt(path);
  if (file) link.data = { file };
  else {
    const remedy = 'name a published post or page, a file beside this one, or a full address';
    report.error(`the link to "${path}" leads nowhere: ${remedy}.`, lineOf(link));
  }
}

/** What stands in for a picture or a player that the page may not load by itself. */
function linkInstead(node: Element, isInLink: boolean, report: Report): ElementContent {
  const { src, alt, title } = node.properties;
  if (!src) return { type: 'text', value: String(alt ?? '') };
  const address = asBrowsersRead(src);
  const isData = address.startsWith('data:');
  const words = String(alt || title || (isData ? '' : address));
  const isLink = !isInLink && !isData;
  const message =
    node.tagName === 'img'
      ? `this picture is not a file of the site, so ${isLink ? 'a link' : 'its description'} is shown: save it beside this file.`
      : 'a frame or player is shown as a link, so that nothing is loaded until the visitor asks.';
  report.warn(message, lineOf(node));
  if (!isLink) return { type: 'text', value: words };
  return { ...h('a', { href: address }, words), position: node.position };
}

function findPicture(picture: Element, around: Surroundings, report: Report): void {
  const path = pathOf(asBrowsersRead(picture.properties.src));
  const file = around.fileAt(path);
  picture.data = { file };
  // The build gives it an address and its true proportions.
  for (const name of ['src', 'height', 'loading']) delete picture.properties[name];
  if (!file) report.error(missingPicture(path), lineOf(picture));
}

export function followAddresses(tree: Root, around: Surroundings, report: Report): void {
  const linked = new Set<Element>();
  visit(tree, 'element', (node, index, parent) => {
    const { tagName, properties } = node;
    if (tagName === 'a' && properties.href !== undefined) {
      followLink(node, around, report);
      visit(node, 'element', (inner) => void linked.add(inner));
      const isEmpty =
        !toString(node).trim() && !node.children.some(({ type }) => type === 'element');
      if (isEmpty) node.children = [{ type: 'text', value: String(properties.href ?? '') }];
    }
    if (tagName !== 'img' && tagName !== 'embed') return undefined;

    const source = asBrowsersRead(properties.src ?? '');
    if (tagName === 'img' && source && !isElsewhere(source) && !/\.(mp4|webm|mov)$/i.test(source)) {
      return findPicture(node, around, report);
    }
    parent?.children.splice(index ?? 0, 1, linkInstead(node, linked.has(node), report));
    // The new link is visited in its turn.
    return index;
  });
}
