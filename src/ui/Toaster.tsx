import type { JSX } from 'react';
import { revealInDialog } from './browser-state.ts';
import { IconButton } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { useMessages } from './site-context.ts';
import { useStore } from './store.ts';
import * as styles from './Toaster.css.ts';
import { dismissToast, toastHost, toasts } from './toasts.ts';

const toneIcons = { success: 'check', error: 'circle-alert', info: 'info' } as const;

/** `host` is the id of the dialog that this region is in, if any. */
export function Toaster({ host }: { host?: string }): JSX.Element {
  const t = useMessages();
  const all = useStore(toasts);
  const shown = useStore(toastHost) === host ? all : [];
  return (
    <div className={styles.region} aria-live="polite">
      {shown.map(({ tone, text, actions, topic }) => (
        <div
          key={topic + text}
          ref={revealInDialog}
          className={styles.toast}
          role={tone === 'error' ? 'alert' : undefined}
        >
          <Icon name={toneIcons[tone]} />
          <div className={styles.message}>
            <p>{text}</p>
            {actions}
          </div>
          <IconButton glyph="close" label={t.shell.dismiss} onClick={() => dismissToast(topic)} />
        </div>
      ))}
    </div>
  );
}
