// The listed posts as plain text, in shards, so that an edit remakes only one small file.
import { crc32 } from 'node:zlib';
import type { SearchCatalogue, SearchedPost } from '#domain/search.ts';
import { hashOf } from '../cache.ts';
import type { PostSource } from '../content/content.ts';
import type { Chapter } from '../markdown/text.ts';
import { ready, type Output } from '../output.ts';
import type { Site } from '../site/site.ts';

const postsPerShard = 32;

// This HTML is our serialiser's own, which quotes every attribute and escapes only & and <.
const tag = /<\/?([a-z\d]+)(?:"[^"]*"|[^">])*>/g;
const blockTag = /^(blockquote|d[dt]|div|figcaption|h\d|li|p|pre|summary|tr)$/;
const spacingTag = /^(br|sup|t[dh])$/;

function plainText(chapters: Chapter[]): string[] {
  const html = chapters
    .flatMap(({ heading = [], body }) => [...heading, ...body])
    .filter((part) => typeof part === 'string')
    .join('');
  return html
    .replaceAll('\n', ' ')
    .replace(tag, (_, name: string) =>
      blockTag.test(name) ? '\n' : spacingTag.test(name) ? ' ' : '',
    )
    .replaceAll('&#x3C;', '<')
    .replaceAll('&#x26;', '&')
    .split('\n')
    .map((paragraph) => paragraph.replace(/ {2,}/g, ' ').trim());
}

function searchedPost({ slug, category, title, subtitle, tags, text }: PostSource): SearchedPost {
  const paragraphs = [subtitle, ...plainText(text.chapters())].filter(Boolean);
  return { slug, category, title, tags, text: paragraphs.join('\n') };
}

function shardOutput(posts: PostSource[], isArchived: boolean): Output {
  const inputs = posts.map((post) => [
    post.slug,
    post.category,
    post.title,
    post.subtitle,
    post.tags,
    post.text.hash,
  ]);
  const make = (): string => JSON.stringify(posts.map(searchedPost));
  return { key: hashOf(JSON.stringify(inputs)), make, isArchived };
}

export function searchCatalogue({ content, addAsset }: Site): Output {
  const posts = content.posts.filter(({ unlisted }) => !unlisted);
  // A power of two, so that a post changes its shard only when the archive has doubled.
  const count = 2 ** Math.ceil(Math.log2(Math.max(posts.length / postsPerShard, 1)));
  const shardOf = new Map(posts.map((post) => [post, crc32(post.slug) % count]));
  const shards = Array.from({ length: count }, (_, shard) => {
    const output = shardOutput(
      posts.filter((post) => shardOf.get(post) === shard),
      count > 1,
    );
    return addAsset(`search/posts.${content.language}`, 'json', output);
  });
  const catalogue: SearchCatalogue = { words: content.messages.search, shards };
  return ready(JSON.stringify(catalogue));
}
