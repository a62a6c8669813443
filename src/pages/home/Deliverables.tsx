import type { JSX } from 'react';
import type { Copy } from '#domain/content.ts';
import { t } from '#messages/wording.ts';
import { Icon } from '#ui/Icon.tsx';
import { Section } from '#ui/Section.tsx';
import { muted } from '#ui/text.css.ts';
import * as styles from './Deliverables.css.ts';

export function Deliverables({ lead, items }: Copy['home']['deliverables']): JSX.Element {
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
