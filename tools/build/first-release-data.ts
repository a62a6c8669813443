// A tab that still runs version 1.0 reads posts at these addresses, and would call them not found.
import type { Files } from './files/assets.ts';
import type { Site } from './site.ts';

export const firstReleaseData = ({ posts, index }: Site): Files =>
  new Map([
    ['posts.json', JSON.stringify(index)],
    ...posts
      .filter(({ unlisted }) => !unlisted)
      .map((post) => [`posts/${post.slug}.json`, JSON.stringify(post)] as const),
  ]);
