import '#ui/global.css.ts';
import type { JSX } from 'react';
import { ContactDialog } from '#features/leads/ContactDialog.tsx';
import { focusOn, useIsOffline } from '#ui/browser-state.ts';
import { laterPage } from '#ui/fonts.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { Toaster } from '#ui/Toaster.tsx';
import * as styles from './App.css.ts';
import { ErrorBoundary, RouteError } from './RouteError.tsx';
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

function OfflineNotice(): JSX.Element {
  const t = useMessages();
  const notice = useIsOffline() && <p className={styles.offlineNotice}>{t.shell.offline}</p>;
  return <div aria-live="polite">{notice}</div>;
}

/** Leaves the address alone, as its fragment may hold a result or an attestation. */
function skipToContent(event: Event): void {
  event.preventDefault();
  scrollTo(0, 0);
  focusOn(document.querySelector('main'));
}

export function App({ first }: { first: Screen }): JSX.Element {
  const t = useMessages();
  return (
    <>
      <a className={styles.skipLink} href="#main" onClick={skipToContent}>
        {t.shell.skipToContent}
      </a>
      <Masthead />
      <Main first={first} />
      <Footer />
      <ContactDialog />
      <OfflineNotice />
      <Toaster />
    </>
  );
}
