import type { JSX } from 'react';
import { Icon } from '#ui/Icon.tsx';
import { muted } from '#ui/text.css.ts';
import type { SectionProps } from '../context.ts';
import { Band, Text } from '../parts.tsx';
import * as styles from './Features.css.ts';

export default function FeaturesSection(props: SectionProps<'features'>): JSX.Element {
  return (
    <Band {...props} layout="split">
      <ul className={styles.quadrants}>
        {props.items.map(({ id, icon, title, text }) => (
          <li key={id} className={styles.quadrant}>
            <Icon name={icon} isEmblem />
            <h3>{title}</h3>
            <Text of={text} className={muted} />
          </li>
        ))}
      </ul>
    </Band>
  );
}
