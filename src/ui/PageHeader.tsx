import type { JSX, ReactNode } from 'react';
import * as styles from './PageHeader.css.ts';
import * as text from './text.css.ts';

interface PageHeaderProps {
  id?: string;
  eyebrow?: string;
  title: ReactNode;
  lead?: string;
  children?: ReactNode;
}

export function PageHeader({ id, eyebrow, title, lead, children }: PageHeaderProps): JSX.Element {
  return (
    <section id={id} className={styles.pageHeader}>
      <div className={styles.pageHeading}>
        {eyebrow && <p className={text.eyebrow}>{eyebrow}</p>}
        <h1>{title}</h1>
        {lead && <p className={text.lead}>{lead}</p>}
        {children}
      </div>
      <div className={styles.pageLine} />
    </section>
  );
}
