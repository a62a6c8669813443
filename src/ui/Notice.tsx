import type { JSX, ReactNode } from 'react';
import { revealInDialog } from './browser-state.ts';
import * as styles from './Notice.css.ts';

interface NoticeProps {
  /** An alert is announced, and is marked as a problem unless it `isCalm`. */
  role?: 'alert';
  isCalm?: boolean;
  children: ReactNode;
}

export function Notice({ role, isCalm = !role, children }: NoticeProps): JSX.Element {
  return (
    <div ref={revealInDialog} className={styles.notice[isCalm ? 'calm' : 'problem']} role={role}>
      {children}
    </div>
  );
}
