import { initialsOf } from '#domain/content.ts';
import { paths, postDataPath } from '#domain/paths.ts';
import type { Picture } from '#domain/picture.ts';
import type { Author, Post, PostCard } from '#domain/post.ts';
import type { BuildSettings } from '#tools/build/settings.ts';
import { peopleOf, type Content, type PostSource } from '#tools/content/load.ts';
import { minutesToRead } from '#tools/content/posts/reading-time.ts';
import { relatedTo } from '#tools/content/posts/related.ts';
import { assetAdder, type Files } from './assets.ts';
import { iconSprite } from './icon-sprite.ts';
import { coverPicture, photoPicture } from './pictures.ts';

export interface PageData {
  files: Files;
  /** Newest first, unlisted ones included. */
  posts: Post[];
  /** The listed posts. */
  index: PostCard[];
  /** The sprite's address. */
  iconSprite: string;
  /** By file name. A photo that no content names is not published. */
  photos: Record<string, Picture>;
}

async function picturesOf(
  names: string[],
  make: (name: string) => Promise<Picture>,
): Promise<Map<string, Picture>> {
  const unique = [...new Set(names)];
  return new Map(await Promise.all(unique.map(async (name) => [name, await make(name)] as const)));
}

/** For names that loading the content has already checked. */
function lookUp<Value>(values: Map<string, Value>, name: string): Value {
  const value = values.get(name);
  if (!value) throw new Error(`The content has nothing named ${name}`);
  return value;
}

function authorsOf({ teams }: Content, photos: Map<string, Picture>): Map<string, Author> {
  return new Map(
    peopleOf(teams).map((person) => [
      person.id,
      {
        name: person.name,
        role: person.company,
        initials: initialsOf(person),
        ...(person.image && { avatar: lookUp(photos, person.image) }),
      },
    ]),
  );
}

/** Everything that the pages show, and the files that they fetch. */
export async function pageData(content: Content, { base }: BuildSettings): Promise<PageData> {
  const files: Files = new Map();
  const addAsset = assetAdder(files, base);
  const portrayed = [
    ...peopleOf(content.teams),
    ...content.testimonials,
    ...content.event.speakers,
  ];
  const photos = await picturesOf(
    portrayed.flatMap(({ image }) => image ?? []),
    (name) => photoPicture(content, name, addAsset),
  );
  const covers = await picturesOf(
    content.posts.map(({ cover }) => cover),
    (name) => coverPicture(content, name, addAsset),
  );
  const authors = authorsOf(content, photos);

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
    readingTime: `${post.readingTime ?? minutesToRead(post.sections)} MIN`,
    canonical: post.canonical,
    unlisted: post.unlisted,
    content: { sections: post.sections },
    related: relatedTo(post, content.posts).map(cardOf),
  }));
  const index = content.posts.filter(({ unlisted }) => !unlisted).map(cardOf);

  files.set(paths.postIndex.slice(1), JSON.stringify(index));
  for (const post of posts) files.set(postDataPath(post.slug).slice(1), JSON.stringify(post));
  return {
    files,
    posts,
    index,
    iconSprite: addAsset('icons', 'svg', await iconSprite()),
    photos: Object.fromEntries(photos),
  };
}
