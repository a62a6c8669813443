import type { Portrayed } from '#domain/content.ts';
import type { Post, PostCard } from '#domain/post.ts';
import { fill } from '#messages/fill.ts';
import { hashOf, remembered } from '../cache.ts';
import { peopleOf, type AuthorSource, type Content, type PostSource } from '../content/content.ts';
import { articleProse, proseKey, type ProseSetting } from '../markdown/prose.ts';
import { minutesToRead } from '../content/posts.ts';
import { relatedPosts } from '../content/related.ts';
import { categoryLabelOf } from './categories.ts';
import type { Pictures } from '../files/pictures/outputs.ts';
import { langOf } from './languages.ts';
import type { Portray, Site } from './site.ts';

/** A preview wants one post of a long archive, and an edit remakes few, so the slow parts wait. */
export interface SitePost extends Omit<Post, 'text' | 'related'> {
  rest: () => { key: string; make: () => Pick<Post, 'text' | 'related'> };
}

function bylineOf(
  given: AuthorSource[],
  { messages: t, firm, teams }: Content,
  portray: Portray,
): Pick<PostCard, 'authors' | 'byline' | 'role'> {
  const named = given.length > 0 ? given : [{ name: firm.name }];
  const people = named.flatMap((author): (Portrayed & { company?: string })[] =>
    'id' in author
      ? peopleOf(teams).filter(({ id }) => id === author.id)
      : [{ name: author.name, company: author.role, sample: false }],
  );
  const authors = people
    .map(portray)
    .map(({ name, initials, picture }) => ({ name, initials, picture }));
  if (people.length === 1)
    return { authors, byline: people[0]?.name ?? '', role: people[0]?.company };

  // A sample is named by a role, such as "Co-founder and CEO", which reads badly in a list.
  const names = people.map(({ name, sample, fallback }) => (sample && fallback) || name);
  const byline = new Intl.ListFormat(t.language.locale, { style: 'short' }).format(names);
  // The first team is the firm's founders. The title would be untrue of a guest or an adviser.
  const founders = new Set<object>(teams[0]?.people);
  return {
    authors,
    byline,
    role: people.every((one) => founders.has(one)) ? t.posts.coFounders : undefined,
  };
}

/** Joins each post to its cover, its authors and its related posts. */
export function sitePosts(
  content: Content,
  portray: Portray,
  prose: ProseSetting & { pictures: Pictures },
): Pick<Site, 'posts' | 'index'> {
  const t = content.messages;
  // Most posts of an archive share their authors.
  const byline = remembered((authors) => bylineOf(JSON.parse(authors), content, portray));

  function cardOf(post: PostSource): PostCard {
    const { slug, title, subtitle, category, tags, date } = post;
    const listed = content.firm.categories.find(({ key }) => key === category);
    return {
      lang: langOf(content, post.name),
      slug,
      title,
      subtitle,
      category,
      categoryLabel: categoryLabelOf(t, listed ?? { key: category }),
      isDated: listed?.dated ?? true,
      tags,
      ...byline(JSON.stringify(post.authors)),
      date,
      coverImage: prose.pictures.cover(post.cover),
    };
  }

  const cards = new Map(content.posts.map((post) => [post, cardOf(post)]));
  const cardsOf = (posts: PostSource[]): PostCard[] =>
    posts.flatMap((post) => cards.get(post) ?? []);
  const cardKeys = new Map([...cards].map(([post, card]) => [post, hashOf(JSON.stringify(card))]));
  const relatedTo = relatedPosts(content.posts);

  function restOf({ text }: PostSource, index: number): ReturnType<SitePost['rest']> {
    const related = relatedTo(index);
    return {
      key: [proseKey(text, prose), ...related.map((post) => cardKeys.get(post))].join(),
      make: () => ({ related: cardsOf(related), text: articleProse(text, prose) }),
    };
  }

  const posts = [...cards].map(([post, card], index) => ({
    readingTime: fill(t.build.readingTime, {
      minutes: post.readingTime ?? minutesToRead(post.text),
    }),
    updated: post.updated,
    canonical: post.canonical,
    unlisted: post.unlisted,
    contents: post.text.contents,
    rest: () => restOf(post, index),
    ...card,
  }));
  return { posts, index: cardsOf(content.posts.filter(({ unlisted }) => !unlisted)) };
}
