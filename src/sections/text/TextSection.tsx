import type { JSX } from 'react';
import type { SectionProps } from '../context.ts';
import { Band, Buttons, Text } from '../parts.tsx';
import * as styles from './Text.css.ts';

export default function TextSection({
  motto,
  text,
  buttons,
  ...band
}: SectionProps<'text'>): JSX.Element {
  return (
    <Band {...band} layout="split">
      <div className={styles.column}>
        {motto && <p className={styles.motto}>{motto}</p>}
        <Text of={text} className={styles.story} />
        <Buttons of={buttons} />
      </div>
    </Band>
  );
}
