import type { JSX, ReactNode } from 'react';
import * as styles from './Bullets.css.ts';

export function Bullets({ items }: { items: ReactNode[] }): JSX.Element {
  return (
    <ul className={styles.bullets}>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}
