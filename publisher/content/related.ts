import type { PostSource } from './content.ts';

type Relatable = Pick<PostSource, 'canonical' | 'category' | 'tags' | 'unlisted'>;

const relatedCount = 3;

/**
 * Gives the posts to offer after one of `posts`, which are in date order: by shared tags, then category,
 * then nearness in that order. With nearness, unlike recency, a new post changes few other pages.
 */
export function relatedPosts<Post extends Relatable>(posts: Post[]): (position: number) => Post[] {
  const tagsOf = posts.map(({ tags }) => new Set(tags.map((tag) => tag.toLowerCase())));
  // Small objects of one shape, as the loop below reads each of them once for every post.
  const traits = posts.map(({ canonical, category, unlisted }) => ({
    canonical,
    category,
    unlisted,
  }));
  const positionsByTag = new Map<string, number[]>();
  for (const [position, tags] of tagsOf.entries()) {
    for (const tag of tags) {
      if (!positionsByTag.has(tag)) positionsByTag.set(tag, []);
      positionsByTag.get(tag)?.push(position);
    }
  }

  return (position) => {
    const post = traits[position];
    const sharedTags = new Uint16Array(posts.length);
    for (const tag of tagsOf[position] ?? []) {
      for (const index of positionsByTag.get(tag) ?? [])
        sharedTags[index] = (sharedTags[index] ?? 0) + 1;
    }
    // Going outwards meets the nearest first, which is far quicker than sorting for each post.
    const byKinship: number[][] = [];
    function consider(index: number): void {
      const other = traits[index];
      if (!other || other.unlisted || other.canonical === post?.canonical) return;
      const kinship = 2 * (sharedTags[index] ?? 0) + Number(other.category === post?.category);
      const peers = (byKinship[kinship] ??= []);
      if (peers.length < relatedCount) peers.push(index);
    }
    const closestKin = 2 * (tagsOf[position]?.size ?? 0) + 1;
    for (
      let step = 1;
      step < posts.length && byKinship[closestKin]?.length !== relatedCount;
      step++
    ) {
      if (step <= position) consider(position - step);
      if (position + step < posts.length) consider(position + step);
    }
    return byKinship
      .reverse()
      .flat()
      .slice(0, relatedCount)
      .flatMap((index) => posts[index] ?? []);
  };
}
