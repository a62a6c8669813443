import { useLayoutEffect, useRef, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { usePagePath } from '#features/history/use-page-path.ts';
import { currentVisit, markShown } from '#features/history/visits.ts';
import { isReturning } from '#ui/browser-state.ts';
import { allowGradualRendering } from '#ui/Gradually.tsx';
import { useSite } from '#ui/site-context.ts';
import { arrive } from './arrive.ts';
import { stopDeferring } from './deferred-layout.ts';
import { loadedPages } from './load-page.tsx';
import { nextScreen, noPage, type Cause, type Screen } from './navigation.ts';
import { loadAfresh, savedPlace } from './place.ts';

interface Navigation extends Screen {
  isLoading: boolean;
  fail: (failure: Error) => void;
  retry: () => void;
}

export function useNavigation(first: Screen): Navigation {
  const site = useSite();
  const [screen, setScreen] = useState(first);
  const path = usePagePath();
  const visit = useLocationProperty(currentVisit, () => first.visit);
  const lastVisit = useRef(first.visit);
  const latestLoad = useRef<unknown>(undefined);
  const { page } = screen;

  async function load(cause: Cause): Promise<void> {
    const loading = nextScreen(path, screen, cause);
    latestLoad.current = loading;
    const next = await loading;
    if (latestLoad.current !== loading) return;
    if (next === 'reload') return loadAfresh();
    stopDeferring();
    allowGradualRendering(next.arrival === 'new-page' && !savedPlace() && !location.hash);
    markShown();
    setScreen(next);
  }

  useLayoutEffect(() => {
    if (visit === lastVisit.current) return;
    void load(lastVisit.current ? 'navigation' : 'start');
    lastVisit.current = visit;
  });

  useLayoutEffect(() => {
    const cancel = screen.arrival && arrive(screen.arrival);
    // From here on it applies to the views that this page shows later, such as a result.
    allowGradualRendering(!isReturning());
    return cancel;
  }, [screen]);

  useLayoutEffect(() => {
    document.title = page.title;
    const canonical = document.querySelector('[rel=canonical]');
    canonical?.setAttribute('href', site.url + page.canonical);
  }, [page, site]);

  return {
    ...screen,
    isLoading: visit !== screen.visit,
    fail(failure) {
      loadedPages.delete(page.path);
      setScreen({ page: noPage(site), visit, failure, arrival: 'new-page' });
    },
    retry: () => void load('retry'),
  };
}
