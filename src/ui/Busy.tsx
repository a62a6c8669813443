import type { JSX } from 'react';
import * as styles from './motion.css.ts';
import { Spinner } from './Spinner.tsx';

/** Says what the visitor is waiting for. */
export function Busy({ children }: { children: string }): JSX.Element {
  return (
    <output className={styles.busy}>
      <Spinner />
      {children}
    </output>
  );
}
