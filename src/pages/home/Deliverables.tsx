import type { JSX } from 'react';
import type { Copy } from '#domain/content.ts';
import { Icon } from '#ui/Icon.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import * as styles from './Deliverables.css.ts';

export function Deliverables({ lead, items }: Copy['home']['deliverables']): JSX.Element {
  const t = useMessages();
  return (
    <Section title={t.home.deliverables} lead={lead} tone="ink" layout="split">
      <ul className={styles.quadrants}>
        {items.map(({ icon, title, text }) => (
          <li key={title} className={styles.quadrant}>
            <Icon name={icon} isEmblem />
            <h3>{title}</h3>
            <p className={muted}>{text}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
