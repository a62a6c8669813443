import { useLayoutEffect, useRef, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { usePagePath } from '#features/history/use-page-path.ts';
import { currentVisit, markShown } from '#features/history/visits.ts';
import { isReturning } from '#ui/browser-state.ts';
import { allowGradualRendering, stopDeferring } from '#ui/Gradually.tsx';
import { useSite } from '#ui/site-context.ts';
import { arrive } from './arrive.ts';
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
    document.title = screen.page.title;
    document
      .querySelector('[rel=canonical]')
      ?.setAttribute('href', site.url + screen.page.canonical);
    const cancel = screen.arrival && arrive(screen.arrival);
    // From here on it applies to the views that this page shows later, such as a result.
    allowGradualRendering(!isReturning());
    return cancel;
  }, [screen, site]);

  return {
    ...screen,
    isLoading: visit !== screen.visit,
    fail(failure) {
      loadedPages.delete(screen.page.path);
      setScreen({ page: noPage(site), visit, failure, arrival: 'new-page' });
    },
    retry: () => void load('retry'),
  };
}
