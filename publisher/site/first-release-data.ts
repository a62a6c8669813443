// A tab that still runs version 1.0 reads posts at these addresses, and would call them not found.
import type { ElementContent, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Files } from '../files/assets.ts';
import type { Site } from './site.ts';

function inlineOf(node: ElementContent): unknown[] {
  if (node.type !== 'element') return [toString(node)];
  const content = node.children.flatMap(inlineOf);
  const { href } = node.properties;
  if (href && !node.data?.file) return [{ type: 'link', href, content }];
  return /^(strong|em|code)$/.test(node.tagName) ? [{ type: node.tagName, content }] : content;
}

/** That version knows only headings, paragraphs and lists, so any other block gives its words. */
function blocksOf(node: RootContent): object[] {
  if (node.type !== 'element') return [];
  const { tagName, properties, children } = node;
  const inner = children.filter((child) => child.type === 'element');
  if (/^(table|thead|tbody)$/.test(tagName)) return inner.flatMap(blocksOf);
  if (tagName === 'tr') return [{ type: 'paragraph', content: [inner.map(toString).join(' · ')] }];
  if (/^[ou]l$/.test(tagName)) {
    const start = tagName === 'ol' ? (properties.start ?? 1) : undefined;
    return [{ type: 'list', start, content: inner.map(inlineOf) }];
  }
  const content = children.flatMap(inlineOf);
  if (!/^h\d$/.test(tagName)) return [{ type: 'paragraph', content }];
  return [{ type: 'heading', level: tagName === 'h2' ? 2 : 3, id: properties.id, content }];
}

export function firstReleaseData({ content, posts, index }: Site): Files {
  const files: Files = new Map([['posts.json', JSON.stringify(index)]]);
  for (const [position, { text: _, ...post }] of posts.entries()) {
    if (post.unlisted) continue;
    const sections = content.posts[position]?.tree.children.flatMap(blocksOf);
    files.set(`posts/${post.slug}.json`, JSON.stringify({ ...post, content: { sections } }));
  }
  return files;
}
