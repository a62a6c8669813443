import '#ui/global.css.ts';
import type { JSX } from 'react';
import { ContactDialog } from '#features/leads/ContactDialog.tsx';
import { OfflineNotice } from '#features/offline/OfflineNotice.tsx';
import { focusOn } from '#ui/browser-state.ts';
import { laterPage } from '#ui/fonts.css.ts';
import { SiteContext, type SiteContextValue } from '#ui/site-context.ts';
import { Toaster } from '#ui/Toaster.tsx';
import * as styles from './App.css.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { RouteError } from './RouteError.tsx';
import type { Screen } from './router/navigation.ts';
import { useNavigation } from './router/use-navigation.ts';
import { Footer } from './shell/Footer.tsx';
import { Masthead } from './shell/Masthead.tsx';

function Main({ first }: { first: Screen }): JSX.Element {
  const { page, failure, isLoading, fail, retry } = useNavigation(first);
  const className = page.path === first.page.path ? styles.main : `${styles.main} ${laterPage}`;
  return (
    <main id="main" className={className} aria-busy={isLoading}>
      {failure && <RouteError failure={failure} onRetry={retry} />}
      <ErrorBoundary key={page.path} onError={fail}>
        {page.view}
      </ErrorBoundary>
    </main>
  );
}

/** Leaves the address alone, as its fragment may hold a result or an attestation. */
function skipToContent(event: Event): void {
  event.preventDefault();
  scrollTo(0, 0);
  focusOn(document.querySelector('main'));
}

export function App({ context, first }: { context: SiteContextValue; first: Screen }): JSX.Element {
  const t = context.messages;
  return (
    <SiteContext.Provider value={{ ...context, renderedPath: first.page.path || '/*' }}>
      <a className={styles.skipLink} href="#main" onClick={skipToContent}>
        {t.shell.skipToContent}
      </a>
      <Masthead />
      <Main first={first} />
      <Footer />
      <ContactDialog />
      <OfflineNotice />
      <Toaster />
    </SiteContext.Provider>
  );
}
