import type { JSX } from 'react';
import { shortDate } from '#domain/dates.ts';
import { coverSizes } from '#domain/content.ts';
import type { Heading, Post } from '#domain/post.ts';
import { Closing } from '#features/leads/Closing.tsx';
import { ContactButton } from '#features/leads/ContactDialog.tsx';
import { BackLink } from '#features/posts/BackLink.tsx';
import { cover } from '#features/posts/PostCards.css.ts';
import { Authors, PostCards, Tags } from '#features/posts/PostCards.tsx';
import { fill } from '#messages/fill.ts';
import { Gradually } from '#ui/Gradually.tsx';
import { looseStack } from '#ui/layout.css.ts';
import { Prose } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, lead, muted } from '#ui/text.css.ts';
import * as styles from './ArticlePage.css.ts';

function Contents({ headings }: { headings: Heading[] }): JSX.Element {
  const t = useMessages();
  return (
    <nav className={styles.contents} aria-label={t.posts.contents}>
      {headings.length > 0 && (
        <p className={eyebrow} lang={t.language.locale}>
          {t.posts.contents}
        </p>
      )}
      {headings.map(({ id, text }) => (
        <a key={id} className={styles.contentsLink} href={`#${id}`}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export default function ArticlePage({ post }: { post: Post }): JSX.Element {
  const t = useMessages();
  return (
    <Gradually>
      <article className={styles.article}>
        <Gradually atOnce={2}>
          <BackLink slug={post.slug} />
          <div className={styles.header}>
            <div className={looseStack} lang={post.lang}>
              <Tags tags={post.tags} />
              <h1 className={styles.title}>{post.title}</h1>
              {post.subtitle && <p className={lead}>{post.subtitle}</p>}
              <div className={styles.byline} lang={t.language.locale}>
                <Authors of={post} />
                {post.isDated && (
                  <p className={muted}>
                    <time dateTime={post.date}>{shortDate(post.date)}</time>
                    {` · ${post.readingTime}`}
                  </p>
                )}
                {post.updated && (
                  <p className={muted}>
                    <time dateTime={post.updated}>
                      {fill(t.posts.updated, { date: shortDate(post.updated) })}
                    </time>
                  </p>
                )}
              </div>
            </div>
            <img
              className={cover}
              alt=""
              fetchPriority="high"
              sizes={coverSizes}
              {...post.coverImage}
            />
          </div>
          <div className={styles.columnsOfText} lang={post.lang}>
            <Contents headings={post.contents} />
            <Prose
              text={post.text}
              className={styles.body}
              chapter={{ as: 'div', className: styles.chapter }}
            />
          </div>
        </Gradually>
      </article>
      {post.related.length > 0 && (
        <Section title={t.posts.related} tone="ink">
          <PostCards posts={post.related} heading="h3" />
        </Section>
      )}
      <Closing title={t.posts.closing.title}>
        <p className={lead}>{t.posts.closing.text}</p>
        <ContactButton />
      </Closing>
    </Gradually>
  );
}
