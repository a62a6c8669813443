import type { JSX } from 'react';
import * as durations from '#domain/durations.ts';
import { fill } from '#messages/fill.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted } from '#ui/text.css.ts';
import type { SectionProps } from '../context.ts';
import { Island } from '../islands.tsx';
import { Band, Text } from '../parts.tsx';
import * as styles from './Reasons.css.ts';

export default function ReasonsSection(props: SectionProps<'reasons'>): JSX.Element {
  const { position, reasonControls: labels } = useMessages().sections;
  const slides = props.items.map(({ id, title, text }, index, { length: count }) => (
    <div key={id} className={styles.reason}>
      <p className={eyebrow}>{fill(position, { number: index + 1, count })}</p>
      <h3 className={styles.keyword}>{title}</h3>
      <Text of={text} className={muted} />
    </div>
  ));
  return (
    <Band {...props}>
      <Island
        carousel={{ id: props.id, labels, interval: durations.carousel, shows: 'several' }}
        slots={slides}
      />
    </Band>
  );
}
