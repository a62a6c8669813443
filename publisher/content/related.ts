import type { PostSource } from './content.ts';

type Relatable = Pick<PostSource, 'canonical' | 'category' | 'tags' | 'unlisted'>;

const relatedCount = 3;

/**
 * The posts to offer after each of `posts`, which are in date order: by shared tags, then category,
 * then nearness in that order. With nearness, unlike recency, a new post changes few other pages.
 */
export function relatedPosts<Post extends Relatable>(posts: Post[]): Post[][] {
  const tagsOf = posts.map(({ tags }) => new Set(tags.map((tag) => tag.toLowerCase())));
  const positionsByTag = new Map<string, number[]>();
  for (const [position, tags] of tagsOf.entries()) {
    for (const tag of tags) {
      if (!positionsByTag.has(tag)) positionsByTag.set(tag, []);
      positionsByTag.get(tag)?.push(position);
    }
  }

  return posts.map((post, position) => {
    const sharedTags = new Uint16Array(posts.length);
    for (const tag of tagsOf[position] ?? []) {
      for (const index of positionsByTag.get(tag) ?? [])
        sharedTags[index] = (sharedTags[index] ?? 0) + 1;
    }
    // Keeping the best three is far quicker than sorting a long archive for each post.
    let best: { other: Post; rank: number }[] = [];
    posts.forEach((other, index) => {
      const kinship = 2 * (sharedTags[index] ?? 0) + Number(other.category === post.category);
      const rank = (kinship + 1) * posts.length - Math.abs(index - position);
      if (rank <= (best[relatedCount - 1]?.rank ?? 0)) return;
      if (other.unlisted || other.canonical === post.canonical) return;
      best = [...best, { other, rank }].sort((a, b) => b.rank - a.rank).slice(0, relatedCount);
    });
    return best.map(({ other }) => other);
  });
}
