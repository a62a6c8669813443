import type { JSX } from 'react';
import { t } from '#messages/wording.ts';
import { useIsOffline } from '#ui/browser-state.ts';
import * as styles from './OfflineNotice.css.ts';

export function OfflineNotice(): JSX.Element {
  const isOffline = useIsOffline();
  return (
    <div aria-live="polite">{isOffline && <p className={styles.notice}>{t.shell.offline}</p>}</div>
  );
}
