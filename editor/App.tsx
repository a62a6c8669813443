// The frame around every screen.
import { useEffect, useLayoutEffect, type ComponentType, type JSX } from 'react';
import { Link, Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { editorPaths, splitLanguage } from '#domain/editor-api.ts';
import { logo } from '#domain/logo.ts';
import { paletteCss } from '#ui/palette.ts';
import { useStore } from '#ui/store.ts';
import { call, connection, nonce, root, token } from './api.ts';
import * as styles from './App.css.ts';
import { kindOf } from './kinds.ts';
import { Edit } from './screens/Edit.tsx';
import { Events, Pages, Posts, Settings } from './screens/Files.tsx';
import { History } from './screens/History.tsx';
import { Publish } from './screens/Publish.tsx';
import { Start } from './screens/Start.tsx';
import { Translations } from './screens/Translations.tsx';
import { pictureUrl, refreshQuietly, refreshSite, useSite } from './site.ts';
import {
  Button,
  Fold,
  Icon,
  IconButton,
  Loading,
  Notice,
  useLoaded,
  useQuery,
} from './ui/controls.tsx';
import { ask, closeDialog, endUndo, Overlays } from './ui/overlays.tsx';
import * as ui from './ui/ui.css.ts';

/** Its cryptography is fetched only by those who open it. */
function Attestations(): JSX.Element {
  const code = useLoaded(() => import('./attestations/Attestations.tsx'));
  return code ? <code.Attestations /> : <Loading />;
}

/** Those with a title are in the menu. */
const screens: { path: string; title?: string; component: ComponentType }[] = [
  { path: '/', title: 'Start', component: Start },
  { path: '/posts', title: 'Posts', component: Posts },
  { path: '/pages', title: 'Pages', component: Pages },
  { path: '/events', title: 'Events', component: Events },
  { path: '/site', title: 'Firm and site', component: Settings },
  { path: '/translations', title: 'Translations', component: Translations },
  { path: '/attestations', title: 'Attestations', component: Attestations },
  { path: '/history', title: 'History', component: History },
  { path: '/edit', component: Edit },
  { path: '/publish', component: Publish },
];

/** For a site whose own colours cannot be read. */
const grey = '#666666';
const plainPalette = {
  ink: '#1a1a1a',
  paper: '#f7f7f7',
  accent: grey,
  risk: { Low: grey, Medium: grey, High: '#cc2222', Critical: '#cc2222' },
};

function Menu(): JSX.Element {
  const [location] = useLocation();
  const file = useQuery().get('file') ?? '';
  const list = splitLanguage(file).language ? 'translations' : (kindOf(file)?.folder ?? 'site');
  const current = location === '/edit' ? `/${list}` : location;
  return (
    <nav className={styles.menu} aria-label="Editor">
      <ul className={styles.screens}>
        {screens.map(
          ({ path, title }) =>
            title && (
              <li key={path}>
                <Link
                  to={path}
                  aria-current={path === current ? 'page' : undefined}
                  onClick={closeDialog}
                >
                  {title}
                </Link>
              </li>
            ),
        )}
      </ul>
      <ul className={styles.elsewhere}>
        <li>
          <a href={`${root}/desk`}>Leads</a>
        </li>
        <li>
          <a href={`${root}/?published`} target="_blank" rel="noreferrer">
            View the site <Icon name="external-link" />
          </a>
        </li>
        <li>
          <a href={`${root}/admin/account`}>Account</a>
        </li>
        <li>
          <form method="post" action={`${root}/desk/sign-out`}>
            <button name="token" value={token}>
              Sign out
            </button>
          </form>
        </li>
      </ul>
    </nav>
  );
}

function Bar(): JSX.Element {
  const site = useSite();
  const { name = 'Editor', logo: own } = site.firm ?? {};
  const picture = own && pictureUrl(site, own);
  const count = site.changes.filter(({ isMine, by }) => isMine || !by).length;
  return (
    <header className={styles.bar}>
      <Link className={styles.brand} to="/">
        {picture ? (
          <img src={picture} alt="" />
        ) : (
          <svg viewBox={`0 0 ${logo.width} ${logo.height}`} aria-hidden="true">
            <path d={logo.line} />
            <path d={logo.bob} />
          </svg>
        )}
        <span>{name}</span>
      </Link>
      <Link
        className={`${count ? ui.button.primary : ui.button.secondary} ${styles.publish}`}
        to="/publish"
      >
        Publish {count > 0 && <span className={styles.count}>{count}</span>}
      </Link>
      <span className={styles.menuButton}>
        <IconButton icon="menu" label="Menu" onClick={() => ask('Menu', () => <Menu />, 'sheet')} />
      </span>
    </header>
  );
}

function ConnectionNotice(): JSX.Element | null {
  const state = useStore(connection);
  if (state === 'open') return null;
  if (state === 'lost')
    return (
      <Notice isAlert>
        No connection. Keep writing: it is kept on this device, and sent when you are back.
      </Notice>
    );
  return (
    <div className={styles.pinned}>
      <Notice isAlert>
        Your sign-in has ended. What you wrote is kept on this device.
        <Button onClick={() => location.reload()}>Sign in again</Button>
      </Notice>
    </div>
  );
}

/** How PUBLISH_COMMAND is faring. With no output, it has not run since the server started. */
function DeliveryNotice(): JSX.Element | null {
  const { state = 'done', output } = useSite().delivery ?? {};
  if (state === 'done') return null;
  if (state === 'running')
    return <Notice>Not live yet. The site is on its way to your host.</Notice>;
  return (
    <Notice isAlert>
      Not live yet. Your changes are safe, but the site has not reached your host.
      {output && (
        <Fold title="What went wrong">
          <p className={ui.diff}>{output}</p>
        </Fold>
      )}
      <Button onClick={() => call('deliver').then(refreshSite)}>
        {output ? 'Try again' : 'Send it now'}
      </Button>
    </Notice>
  );
}

function Screens(): JSX.Element {
  const [path] = useLocation();
  const place = path + useQuery().get('file');
  useLayoutEffect(() => {
    closeDialog();
    endUndo();
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
    void refreshQuietly();
  }, [place]);
  return (
    <div className={path === '/edit' ? undefined : ui.page}>
      <Switch key={place}>
        {screens.map(({ path, component }) => (
          <Route key={path} path={path} component={component} />
        ))}
        <Redirect to="/" />
      </Switch>
    </div>
  );
}

export function App(): JSX.Element {
  const { palette = plainPalette, addresses, delivery } = useSite();
  const isWaiting = useStore(connection) === 'lost' || delivery?.state === 'running';
  useEffect(() => {
    const timer = isWaiting ? setInterval(refreshQuietly, 2000) : undefined;
    return () => clearInterval(timer);
  }, [isWaiting]);
  return (
    <Router base={root + editorPaths.app}>
      <style nonce={nonce}>{paletteCss(palette)}</style>
      <Bar />
      <div className={styles.frame}>
        <div className={styles.side}>
          <Menu />
        </div>
        <main tabIndex={-1}>
          <ConnectionNotice />
          <DeliveryNotice />
          <Screens />
          <datalist id="addresses">
            {addresses.map(({ path, title }) => (
              <option key={path} value={path}>
                {title}
              </option>
            ))}
          </datalist>
          <Overlays />
        </main>
      </div>
    </Router>
  );
}
