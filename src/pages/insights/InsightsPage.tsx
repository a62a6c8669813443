import { useLayoutEffect, useState, type JSX } from 'react';
import { useLocation, useSearch } from 'wouter';
import { paths } from '#domain/paths.ts';
import type { PostCard } from '#domain/post.ts';
import { usePagePath } from '#features/history/use-page-path.ts';
import { PostCards } from '#features/posts/PostCards.tsx';
import { useIsHydrated } from '#ui/browser-state.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Link } from '#ui/Link.tsx';
import { PageHeader } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './InsightsPage.css.ts';

interface Tab {
  key: string;
  label: string;
}

export interface InsightsProps {
  posts: PostCard[];
  tabs: Tab[];
}

const addressOf = (tab: string): string => `${paths.insights}?category=${encodeURIComponent(tab)}`;

function useTab(tabs: Tab[], isHere: boolean): string {
  const wanted = new URLSearchParams(useSearch()).get('category');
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

export default function InsightsPage({ posts, tabs }: InsightsProps): JSX.Element {
  const t = useMessages();
  const [, navigate] = useLocation();
  const isHere = usePagePath() === paths.insights;
  const current = useTab(tabs, isHere);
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
        {/* Links, so that a tap before the app has loaded still leads somewhere. */}
        <div className={styles.tabs} role="tablist" aria-label={t.posts.category}>
          {tabs.map(({ key: tab, label }, index) => (
            <Link
              key={tab}
              className={styles.tab}
              to={addressOf(tab)}
              role="tab"
              aria-selected={tab === current}
              aria-controls="posts"
              tabIndex={tab === current ? 0 : -1}
              data-for={tab}
              onKeyDown={(event) => moveBetweenTabs(event, index)}
              onClick={(event) => {
                if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
                event.preventDefault();
                // While a post is loading this is a new visit, which ends that load.
                navigate(addressOf(tab), { replace: true, state: isHere ? history.state : null });
              }}
            >
              {label}
            </Link>
          ))}
        </div>
        <div id="posts" role="tabpanel" aria-label={tabs.find(({ key }) => key === current)?.label}>
          <PostCards posts={posts} heading="h2" isAtTop />
          {emptyTabs.map(({ key: tab }) => (
            <p key={tab} className={styles.empty} data-for={tab}>
              {t.posts.empty}
            </p>
          ))}
        </div>
      </div>
    </>
  );
}
