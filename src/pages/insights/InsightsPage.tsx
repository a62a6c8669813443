import { useLayoutEffect, useMemo, useState, type JSX } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { paths } from '#domain/paths.ts';
import type { PostCard } from '#domain/post.ts';
import { usePagePath } from '#features/history/use-page-path.ts';
import { Lazy } from '#features/loading/Lazy.tsx';
import { loadCode } from '#features/loading/load-code.ts';
import { PostCards } from '#features/posts/PostCards.tsx';
import type { Messages } from '#messages/wording.ts';
import { useIsHydrated } from '#ui/browser-state.ts';
import { Busy } from '#ui/Busy.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Link } from '#ui/Link.tsx';
import { touch } from '#ui/media.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import * as styles from './InsightsPage.css.ts';
import { useQuery } from './use-query.ts';

interface Tab {
  key: string;
  label: string;
}

export interface InsightsProps {
  posts: PostCard[];
  tabs: Tab[];
  /** What is said before the search has loaded. */
  search: Messages['build']['search'];
}

const loadSearch = (): Promise<typeof import('#features/search/SearchResults.tsx')> =>
  loadCode(import('#features/search/SearchResults.tsx'));

/** Starts loading while the visitor types. A failure shows with the search itself. */
function prepareSearch(): void {
  loadSearch()
    .then((code) => code.prepareSearch())
    .catch(() => undefined);
}

function addressOf(category: string | null, query: string): string {
  const parts = [
    category && `category=${encodeURIComponent(category)}`,
    query && `q=${encodeURIComponent(query)}`,
  ];
  return [paths.insights, parts.filter(Boolean).join('&')].filter(Boolean).join('?');
}

function useTab(tabs: Tab[], wanted: string | null, isHere: boolean): string {
  const [shown, setShown] = useState('All');
  // The list stays on screen, unchanged, while the page at another address loads.
  const tab = isHere ? (tabs.find(({ key }) => key === wanted)?.key ?? 'All') : shown;
  if (tab !== shown) setShown(tab);
  return tab;
}

function moveBetweenTabs(event: KeyboardEvent, from: number): void {
  const targets: Record<string, number> = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    Home: 0,
    End: -1,
    ' ': from,
  };
  const index = targets[event.key];
  if (index === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const tabs = [...document.querySelectorAll<HTMLElement>('[role=tab]')];
  const tab = tabs.at(index % tabs.length);
  tab?.focus();
  tab?.click();
}

export default function InsightsPage({ posts, tabs, search }: InsightsProps): JSX.Element {
  const t = useMessages();
  const { base } = useSite();
  const isHere = usePagePath() === paths.insights;
  // wouter's other hook of this name would decode the words twice.
  const asked = new URLSearchParams(useSearch({ ssrSearch: '' }));
  const current = useTab(tabs, asked.get('category'), isHere);
  // While a post is loading this is a new visit, which ends that load.
  const show = (category: string | null, words: string): void =>
    navigate(base + addressOf(category, words), {
      replace: true,
      state: isHere ? history.state : null,
    });
  const { field, query, read } = useQuery(
    isHere ? (asked.get('q')?.trim() ?? '') : undefined,
    (words) => show(asked.get('category'), words),
  );
  const cards = useMemo(() => <PostCards posts={posts} heading="h2" isAtTop />, [posts]);
  const isSearching = query.length > 1;
  const waiting = <Busy>{search.busy}</Busy>;
  const emptyTabs = tabs.filter(
    ({ key: tab }) => !posts.some(({ category }) => tab === 'All' || tab === category),
  );

  // While hydrating `current` is always All, so the category that early.ts has set must stay.
  const isHydrated = useIsHydrated();
  useLayoutEffect(() => {
    if (isHydrated) document.documentElement.dataset.category = current;
  }, [current, isHydrated]);

  return (
    <>
      <PageHeader title={t.posts.title} lead={t.posts.lead}>
        <ButtonLink variant="quiet" to={paths.feed}>
          {t.posts.feed}
        </ButtonLink>
      </PageHeader>
      <div className={styles.list}>
        <div className={styles.bar}>
          <search className={styles.search}>
            <form
              data-saved
              onSubmit={(event) => {
                event.preventDefault();
                // Puts a phone's keyboard away, which would hide the results.
                if (matchMedia(touch).matches) field.current?.blur();
              }}
            >
              <svg className={styles.lens} viewBox="0 0 24 24" aria-hidden="true">
                <path d="m21 21-6-6m2-5a7 7 0 1 1-14 0 7 7 0 0 1 14 0" />
              </svg>
              <input
                ref={field}
                className={styles.field}
                type="search"
                name="q"
                aria-label={search.label}
                placeholder={search.label}
                autoComplete="off"
                maxLength={200}
                onFocus={prepareSearch}
                onInput={read}
              />
            </form>
          </search>
          {/* Links, so that a tap before the app has loaded still leads somewhere. */}
          <div className={styles.tabs} role="tablist" aria-label={t.posts.category}>
            {tabs.map(({ key: tab, label }, index) => (
              <Link
                key={tab}
                className={styles.tab}
                to={addressOf(tab, query)}
                role="tab"
                aria-selected={tab === current}
                aria-controls="posts"
                tabIndex={tab === current ? 0 : -1}
                data-for={tab}
                onKeyDown={(event) => moveBetweenTabs(event, index)}
                onClick={(event) => {
                  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
                  event.preventDefault();
                  show(tab, query);
                }}
              >
                {label}
              </Link>
            ))}
          </div>
        </div>
        <div id="posts" role="tabpanel" aria-label={tabs.find(({ key }) => key === current)?.label}>
          {isSearching && (
            <div className={styles.results}>
              <Lazy load={loadSearch} waiting={waiting} failureText={search.failed}>
                {({ SearchResults }) => (
                  <SearchResults
                    query={query}
                    category={current === 'All' ? undefined : current}
                    posts={posts}
                    waiting={waiting}
                    failureText={search.failed}
                    onWiden={() => show('All', query)}
                  />
                )}
              </Lazy>
            </div>
          )}
          <div hidden={isSearching}>
            {cards}
            {emptyTabs.map(({ key: tab }) => (
              <p key={tab} className={styles.empty} data-for={tab}>
                {t.posts.empty}
              </p>
            ))}
          </div>
        </div>
      </div>
    </>
  );
}
