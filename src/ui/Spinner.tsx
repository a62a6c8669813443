import type { JSX } from 'react';
import * as styles from './motion.css.ts';

export function Spinner(): JSX.Element {
  return <span className={styles.spinner} />;
}
