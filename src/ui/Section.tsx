import type { JSX, ReactNode } from 'react';
import * as styles from './Section.css.ts';
import * as text from './text.css.ts';

interface SectionProps {
  id?: string;
  title: string;
  lead?: string;
  tone?: keyof typeof styles.tone;
  /** `split` sets the heading beside the content on wide screens. */
  layout?: keyof typeof styles.layout;
  /** Goes under the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section(props: SectionProps): JSX.Element {
  const { id, title, lead, tone = 'paper', layout = 'stacked', aside, children } = props;
  return (
    <section id={id} className={`${styles.tone[tone]} ${styles.layout[layout]}`}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {lead && <p className={text.lead}>{lead}</p>}
        {aside}
      </div>
      {children}
    </section>
  );
}
