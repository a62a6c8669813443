import { useLayoutEffect, useMemo, useState, type JSX } from 'react';
import { shortDate } from '#domain/dates.ts';
import { articlePath } from '#domain/paths.ts';
import type { PostCard } from '#domain/post.ts';
import type { Marked } from '#domain/search.ts';
import { useRemembered } from '#features/history/use-remembered.ts';
import { fill } from '#messages/fill.ts';
import { plural } from '#messages/wording.ts';
import { Button } from '#ui/Button.tsx';
import { Gradually } from '#ui/Gradually.tsx';
import { tightStack } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { LoadFailure } from '#features/loading/Lazy.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted, subheading } from '#ui/text.css.ts';
import { searchPosts, type Found } from './search-posts.ts';
import * as styles from './SearchResults.css.ts';

export { prepareSearch } from './search-posts.ts';

const pageSize = 10;

/** The others are drawn after these, so that the answer shows sooner. */
const onFirstScreen = 2;

const marked = (pieces: Marked): (string | JSX.Element)[] =>
  pieces.map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <mark key={index} className={styles.mark}>
        {piece}
      </mark>
    ),
  );

function Hit({ post, title, passage }: Found['hits'][number] & { post: PostCard }): JSX.Element {
  return (
    <article className={styles.hit}>
      <div className={tightStack}>
        <p className={eyebrow}>
          {post.categoryLabel}
          {post.isDated && <time dateTime={post.date}>{` · ${shortDate(post.date)}`}</time>}
        </p>
        <h2 className={subheading} lang={post.lang}>
          <Link className={styles.link} to={articlePath(post.slug)}>
            {marked(title)}
          </Link>
        </h2>
        <p className={styles.passage} lang={post.lang}>
          {marked(passage)}
        </p>
      </div>
      <img className={styles.cover} alt="" loading="lazy" sizes="14rem" {...post.coverImage} />
    </article>
  );
}

/** Each key press renders the page, but these only once there is a new answer. */
function Hits({ found, posts }: { found: Found; posts: PostCard[] }): JSX.Element {
  return useMemo(() => {
    // By place, so that the next answer changes only the words.
    const hits = found.hits.map((hit, place) => {
      const post = posts.find(({ slug }) => slug === hit.slug);
      return post && <Hit key={place} post={post} {...hit} />;
    });
    return (
      <div>
        {hits.slice(0, onFirstScreen)}
        <Gradually key={found.query} atOnce={0}>
          {hits.slice(onFirstScreen)}
        </Gradually>
      </div>
    );
  }, [found, posts]);
}

interface SearchResultsProps {
  query: string;
  category?: string;
  posts: PostCard[];
  waiting: JSX.Element;
  failureText: string;
  onWiden: () => void;
}

export function SearchResults(props: SearchResultsProps): JSX.Element {
  const t = useMessages();
  const { query, category, posts } = props;
  const [more, setMore] = useRemembered('results', { query, limit: pageSize });
  const limit = more.query === query ? more.limit : pageSize;
  const [attempt, setAttempt] = useState(0);
  // The last answer stays until the next is there, so that typing does not flicker.
  const [found, setFound] = useState<Found | 'failed'>();

  useLayoutEffect(() => {
    const search = new AbortController();
    void searchPosts(search.signal, { query, category, limit })
      .catch(() => 'failed' as const)
      .then((answer) => search.signal.aborted || setFound(answer));
    return () => search.abort();
  }, [query, category, limit, attempt]);

  function retry(): void {
    setFound(undefined);
    setAttempt(attempt + 1);
  }

  if (!found) return props.waiting;
  if (found === 'failed') return <LoadFailure text={props.failureText} onRetry={retry} />;
  const { words, total, elsewhere, hits } = found;
  return (
    <div className={styles.results}>
      <output className={total > 0 ? styles.count : styles.none}>
        {fill(total > 0 ? plural(t, words.found, total) : words.none, {
          query: found.query,
          count: total,
        })}
      </output>
      {total + elsewhere === 0 && <p className={muted}>{words.advice}</p>}
      <Hits found={found} posts={posts} />
      <div className={styles.more}>
        {total > hits.length && (
          <Button variant="secondary" onClick={() => setMore({ query, limit: limit + pageSize })}>
            {words.more}
          </Button>
        )}
        {elsewhere > 0 && (
          <Button variant="quiet" onClick={props.onWiden}>
            {fill(plural(t, words.elsewhere, elsewhere), { count: elsewhere })}
          </Button>
        )}
      </div>
    </div>
  );
}
