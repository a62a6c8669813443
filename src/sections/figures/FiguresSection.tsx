import type { JSX } from 'react';
import type { SectionProps } from '../context.ts';
import { Band, Text } from '../parts.tsx';
import * as styles from './Figures.css.ts';

/** The most letters that fit a quarter of the page on one line. */
const shortFigure = 7;

export default function FiguresSection(props: SectionProps<'figures'>): JSX.Element {
  const { items } = props;
  const areShort = items.every(({ value }) => value.length <= shortFigure);
  const abreast = areShort && items.length % 3 > 0 && items.length !== 5 ? 4 : undefined;
  return (
    <Band {...props}>
      <ul className={styles.scale} data-abreast={abreast}>
        {items.map(({ id, value, title, text }) => (
          <li key={id} className={styles.figure}>
            <p className={styles.value}>{value}</p>
            <p className={styles.name}>{title}</p>
            <Text of={text} className={styles.note} />
          </li>
        ))}
      </ul>
    </Band>
  );
}
