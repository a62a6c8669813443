import type { PostSource } from './read.ts';

type Relatable = Pick<PostSource, 'canonical' | 'category' | 'tags' | 'unlisted'>;

const relatedCount = 3;

/**
 * The posts to offer after one of `posts`, which are in date order: by shared tags, then category,
 * then nearness in that order. With nearness, unlike recency, a new post changes few other pages.
 */
export function relatedTo<Post extends Relatable>(post: Post, posts: Post[]): Post[] {
  const position = posts.indexOf(post);
  const tags = new Set(post.tags.map((tag) => tag.toLowerCase()));
  const rankOf = (other: Post, index: number): number => {
    const sharedTags = other.tags.filter((tag) => tags.has(tag.toLowerCase())).length;
    const kinship = 2 * sharedTags + Number(other.category === post.category);
    const isOffered = !other.unlisted && other.canonical !== post.canonical;
    return isOffered ? (kinship + 1) * posts.length - Math.abs(index - position) : 0;
  };
  // Picking the highest rank three times is far quicker than sorting a long archive for each post.
  const ranks = posts.map(rankOf);
  return Array.from({ length: relatedCount }).flatMap(() => {
    const best = ranks.indexOf(Math.max(1, ...ranks));
    if (best >= 0) ranks[best] = 0;
    return posts[best] ?? [];
  });
}
