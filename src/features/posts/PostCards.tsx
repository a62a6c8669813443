import type { JSX } from 'react';
import { shortDate } from '#domain/dates.ts';
import { articlePath } from '#domain/paths.ts';
import type { PostCard } from '#domain/post.ts';
import { Avatar } from '#ui/Avatar.tsx';
import { coveringLink, tightStack } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted, subheading } from '#ui/text.css.ts';
import * as styles from './PostCards.css.ts';

const mostPortraits = 3;

export function Authors({ of: { authors, byline, role } }: { of: PostCard }): JSX.Element {
  return (
    <div className={styles.authors}>
      {authors.slice(0, mostPortraits).map((author) => (
        <Avatar key={author.name} of={author} size="small" />
      ))}
      <div>
        <p>{byline}</p>
        {role && <p className={muted}>{role}</p>}
      </div>
    </div>
  );
}

export function Tags({ tags }: { tags: string[] }): JSX.Element | null {
  const t = useMessages();
  if (tags.length === 0) return null;
  return (
    <ul className={styles.tags} aria-label={t.posts.tags}>
      {tags.map((tag) => (
        <li key={tag} className={styles.tag}>
          {tag}
        </li>
      ))}
    </ul>
  );
}

interface PostCardsProps {
  posts: PostCard[];
  heading: 'h2' | 'h3';
  /** The first cover is on the first screen, so it must not wait for layout. */
  isAtTop?: boolean;
}

export function PostCards({ posts, heading: Heading, isAtTop }: PostCardsProps): JSX.Element {
  const t = useMessages();
  return (
    <div className={styles.grid}>
      {posts.map((post, index) => (
        <article key={post.slug} className={styles.card} lang={post.lang} data-in={post.category}>
          <img
            className={styles.cover}
            alt=""
            loading={isAtTop && index === 0 ? 'eager' : 'lazy'}
            sizes="(min-width: 46em) 24rem, 100vw"
            {...post.coverImage}
          />
          <div className={tightStack}>
            <p className={eyebrow} lang={t.language.locale}>
              {post.categoryLabel}
              {post.isDated && <time dateTime={post.date}>{` · ${shortDate(post.date)}`}</time>}
            </p>
            <Heading className={subheading}>
              <Link className={coveringLink} to={articlePath(post.slug)}>
                {post.title}
              </Link>
            </Heading>
            {post.subtitle && <p className={muted}>{post.subtitle}</p>}
          </div>
          <Tags tags={post.tags} />
          <div className={styles.byline} lang={t.language.locale}>
            <Authors of={post} />
          </div>
        </article>
      ))}
    </div>
  );
}
