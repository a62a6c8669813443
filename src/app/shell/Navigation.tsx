import { useEffect, type JSX } from 'react';
import { paths, standardPath } from '#domain/paths.ts';
import { usePagePath } from '#features/history/use-page-path.ts';
import { ButtonLink, IconButton } from '#ui/Button.tsx';
import { closeDialog, Dialog, opens } from '#ui/Dialog.tsx';
import { Link } from '#ui/Link.tsx';
import * as media from '#ui/media.ts';
import { useMessages, useSite } from '#ui/site-context.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import * as styles from './Navigation.css.ts';

const sheetId = 'menu';

function Entries({ place }: { place: 'bar' | 'sheet' }): JSX.Element {
  const t = useMessages();
  const site = useSite();
  const path = usePagePath();
  const isOnEvent = path === paths.event || path === site.event?.path;
  const open = site.event?.open;
  // An entry is current on its own page, and on those beneath it.
  const isCurrent = (to: string): boolean =>
    `${path}/`.startsWith(`${standardPath(to.replace(/[?#].*/, ''))}/`);
  return (
    <nav className={styles.list[place]} aria-label={t.shell.mainMenu}>
      {site.menus.header.map(({ label, to }) => (
        <Link
          key={label}
          className={styles.link[place]}
          to={to}
          aria-current={isCurrent(to) ? 'page' : undefined}
        >
          {label}
        </Link>
      ))}
      {site.event && !isOnEvent && (
        <ButtonLink variant="secondary" to={paths.event}>
          {t.shell.event}
        </ButtonLink>
      )}
      {isOnEvent && open && (
        <ButtonLink to={open.registerUrl} data-until={open.endsAt}>
          {t.shell.register}
        </ButtonLink>
      )}
      <LanguageSwitch place={place === 'bar' ? place : 'names'} />
    </nav>
  );
}

export function Navigation(): JSX.Element {
  const t = useMessages();
  // It lasts as long as the document, so there is nothing to clean up.
  useEffect(
    () => matchMedia(media.tablet).addEventListener('change', () => closeDialog(sheetId)),
    [],
  );

  return (
    <>
      <Entries place="bar" />
      <div className={styles.opener}>
        <IconButton glyph="menu" label={t.shell.openNavigation} {...opens(sheetId)} />
      </div>
      <Dialog id={sheetId} title={t.shell.navigation} variant="sheet">
        <Entries place="sheet" />
      </Dialog>
    </>
  );
}
