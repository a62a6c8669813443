import type { JSX } from 'react';
import { useIsOffline } from '#ui/browser-state.ts';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './OfflineNotice.css.ts';

export function OfflineNotice(): JSX.Element {
  const t = useMessages();
  const isOffline = useIsOffline();
  return (
    <div aria-live="polite">{isOffline && <p className={styles.notice}>{t.shell.offline}</p>}</div>
  );
}
