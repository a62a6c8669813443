import type { JSX, ReactNode } from 'react';
import * as styles from './Closing.css.ts';

interface ClosingProps {
  id?: string;
  title: string;
  children: ReactNode;
}

/** The call to action that ends a page. */
export function Closing({ id, title, children }: ClosingProps): JSX.Element {
  return (
    <section id={id} className={styles.closing}>
      <div className={styles.line} />
      <h2>{title}</h2>
      {children}
    </section>
  );
}
