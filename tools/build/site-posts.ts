import type { Author, Post, PostCard } from '#domain/post.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { peopleOf, type Content, type PostSource } from '#tools/content/load.ts';
import { minutesToRead } from '#tools/content/posts/reading-time.ts';
import { relatedTo } from '#tools/content/posts/related.ts';
import type { AddAsset } from './files/assets.ts';
import { coverPicture, picturesOf } from './files/pictures.ts';
import type { Portray, Site } from './site.ts';

/** For names that loading the content has already checked. */
function lookUp<Value>(values: Map<string, Value>, name: string): Value {
  const value = values.get(name);
  if (!value) throw new Error(`The content has nothing named ${name}`);
  return value;
}

/** Joins each post to its cover, its authors and its related posts. */
export async function sitePosts(
  content: Content,
  portray: Portray,
  addAsset: AddAsset,
): Promise<Pick<Site, 'posts' | 'index'>> {
  const covers = await picturesOf(
    content.posts.map(({ cover }) => cover),
    (name) => coverPicture(content, name, addAsset),
  );
  const authors = new Map<string, Author>(
    peopleOf(content.teams)
      .map(portray)
      .map(({ id, name, company, initials, picture }) => [
        id,
        { name, role: company, initials, picture },
      ]),
  );

  const cardOf = (post: PostSource): PostCard => ({
    slug: post.slug,
    title: post.title,
    subtitle: post.subtitle,
    category: post.category,
    tags: post.tags,
    authors: post.authors.map((id) => lookUp(authors, id)),
    date: post.date,
    coverImage: lookUp(covers, post.cover),
  });
  const posts = content.posts.map((post): Post => ({
    ...cardOf(post),
    id: post.slug,
    readingTime: fill(t.build.readingTime, {
      minutes: post.readingTime ?? minutesToRead(post.sections),
    }),
    canonical: post.canonical,
    unlisted: post.unlisted,
    content: { sections: post.sections },
    related: relatedTo(post, content.posts).map(cardOf),
  }));
  return { posts, index: content.posts.filter(({ unlisted }) => !unlisted).map(cardOf) };
}
