import type { JSX } from 'react';
import { Bullets } from '#ui/Bullets.tsx';
import { Icon } from '#ui/Icon.tsx';
import { pair } from '#ui/layout.css.ts';
import { muted } from '#ui/text.css.ts';
import type { SectionProps, Tone } from '../context.ts';
import { Band } from '../parts.tsx';
import * as styles from './Audiences.css.ts';

type Props = SectionProps<'audiences'>;

export const toneOf = ({ detailed }: Props): Tone | undefined => (detailed ? undefined : 'tint');

export default function AudiencesSection(props: Props): JSX.Element {
  const { detailed, entries } = props;
  const cards = entries.map(({ icon, title, subtitle, bullets, tint, lang }) => (
    <div key={title} className={styles.tinted[tint]} lang={lang}>
      <Icon name={icon} isEmblem />
      <h3>{title}</h3>
      <p className={muted}>{subtitle}</p>
      {detailed && <Bullets items={bullets} />}
    </div>
  ));
  return (
    <Band {...props}>
      {detailed ? (
        <div className={pair}>{cards}</div>
      ) : (
        <ul className={styles.beam}>
          {cards.map((card) => (
            <li key={card.key} className={styles.hanger}>
              {card}
            </li>
          ))}
        </ul>
      )}
    </Band>
  );
}
