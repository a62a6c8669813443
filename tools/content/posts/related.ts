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
  return posts
    .map((other, index) => ({
      other,
      sharedTags: other.tags.filter((tag) => tags.has(tag.toLowerCase())).length,
      sameCategory: Number(other.category === post.category),
      distance: Math.abs(index - position),
    }))
    .filter(({ other }) => !other.unlisted && other.canonical !== post.canonical)
    .sort(
      (a, b) =>
        b.sharedTags - a.sharedTags || b.sameCategory - a.sameCategory || a.distance - b.distance,
    )
    .slice(0, relatedCount)
    .map(({ other }) => other);
}
