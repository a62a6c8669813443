import type { JSX } from 'react';
import { t } from '#messages/wording.ts';
import { onWindow, useBrowserFlag } from '#ui/browser-state.ts';
import * as styles from './OfflineNotice.css.ts';

const onConnectionChange = onWindow('online', 'offline');

export function OfflineNotice(): JSX.Element {
  const isOffline = useBrowserFlag(onConnectionChange, () => !navigator.onLine);
  return (
    <div aria-live="polite">{isOffline && <p className={styles.notice}>{t.shell.offline}</p>}</div>
  );
}
